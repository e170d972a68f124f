import { Box2, Box3, Sphere, Vector2, Vector3, type Vector2Like } from 'three';
import { fail, oneOf } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { createWindow } from '../../math/lens-window';
import { findCrossing } from '../../math/polygon-fit';
import type { Warp } from '../../contract/warp';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { Footprint, keepInBox, PolygonConfiner } from './polygon-confiner';

type Outline = readonly (readonly [number, number] | Vector2Like)[];

/** The options of a `<CameraConfiner>`. It takes one of `box`, `sphere` and `polygon`. */
export interface CameraConfinerOptions {
  /** A box in world space, read each frame. While it is empty, it confines nothing. @default none */
  box: Box3 | undefined;
  /** A sphere in world space, read each frame. While it is empty, it confines nothing. @default none */
  sphere: Sphere | undefined;
  /** Points in `plane`, as `[x, y]` or `{ x, y }`. It may be concave. @default none */
  polygon: Outline | undefined;
  /** The plane of the polygon, and of the level that `keep="view"` looks at. @default 'xy' */
  plane: 'xy' | 'xz';
  /** What stays inside: the camera, or all that an orthographic camera sees. @default 'camera' */
  keep: 'camera' | 'view';
  /** Seconds to go half-way round a notch in a polygon; 0 leaps it. @default 0.2 */
  halfLife: number;
}

const OWNER = '<CameraConfiner>';

const footprint = new Footprint();
const shown = createWindow();
const bounds = new Box2();
const start = new Vector2();
const middle = new Vector2();
const away = new Vector2();
const reach = new Vector2();
const back = new Vector3();
const axis = new Vector3();

/** The polygon's corners, without repeats. Throws unless they go once round an area. */
function readOutline(polygon: Outline, owner = OWNER): Vector2[] {
  const refuse = (fix: string): never => fail(owner, 'polygon', polygon, fix);
  const given = Array.from(polygon as (number[] | Vector3 | null)[], (point, i) => {
    const [x, y, z] = Array.isArray(point) ? point : [point?.x, point?.y, point?.z];
    return Number.isFinite(x) && Number.isFinite(y) && z === undefined
      ? new Vector2(x, y)
      : refuse(`Point ${i} must be [x, y] or { x, y }, with finite numbers.`);
  });
  const points = given.filter((point, i) => !point.equals(given[(i + 1) % given.length]));
  if (points.length < 3) refuse('Pass at least three different points.');
  const edges = findCrossing(points)?.map((i) => given.indexOf(points[i]));
  if (edges) {
    refuse(`It crosses itself after points ${edges.join(' and ')}. List them in order round it.`);
  }
  const area = points.reduce((sum, point, i) => sum + point.cross(points.at(i - 1)!), 0);
  return area ? points : refuse('Its points are in a line. Pass an outline with an area.');
}

/** Slides a point or a step along the line of sight, into the plane through the origin. */
function flatten(point: Vector3, isGround: boolean, out: Vector2): void {
  const along = isGround ? point.y / back.y : point.z / back.z;
  out.x = point.x - back.x * along;
  out.y = isGround ? point.z - back.z * along : point.y - back.y * along;
}

/** Fills `footprint` with what the camera sees of the plane. False if it sees the plane edge-on. */
function readFootprint(ctx: ShotContext, pose: ShotPose, isGround: boolean): boolean {
  const { position, rotation } = pose;
  back.set(0, 0, 1).applyQuaternion(rotation);
  const slant = isGround ? back.y : back.z;
  if (Math.abs(slant) < 1e-3) return false;
  flatten(axis.set(1, 0, 0).applyQuaternion(rotation), isGround, footprint.right);
  flatten(axis.set(0, 1, 0).applyQuaternion(rotation), isGround, footprint.up);
  const depth = Math.abs((isGround ? position.y : position.z) / slant);
  const { x, y, halfWidth, halfHeight } = ctx.view.windowAt(pose.fovY, pose.zoom, shown);
  const scale = ctx.view.orthoSize > 0 ? 1 : depth;
  axis
    .set(x * scale, y * scale, 0)
    .applyQuaternion(rotation)
    .add(position);
  flatten(axis, isGround, footprint.center);
  footprint.half.set(Math.abs(halfWidth) * scale, Math.abs(halfHeight) * scale);
  return true;
}

function keepViewInBox({ min, max }: Box3, isGround: boolean): void {
  const { right, up, half } = footprint;
  bounds.min.set(min.x, isGround ? min.z : min.y);
  bounds.max.set(max.x, isGround ? max.z : max.y);
  reach.x = Math.abs(right.x) * half.x + Math.abs(up.x) * half.y;
  reach.y = Math.abs(right.y) * half.x + Math.abs(up.y) * half.y;
  keepInBox(footprint.center, bounds, reach);
}

/** Draws the view toward the middle until both of its diagonals are inside the circle. */
function keepViewInSphere({ center, radius }: Sphere, isGround: boolean): void {
  const { half } = footprint;
  away.subVectors(footprint.center, middle.set(center.x, isGround ? center.z : center.y));
  const awaySq = away.lengthSq();
  let kept = 1;
  for (let i = 0; i < 2 && awaySq > 0; i++, half.x *= -1) {
    footprint.toPlane(half, reach);
    const along = Math.abs(reach.dot(away));
    const room = Math.max(0, radius * radius - reach.lengthSq());
    kept = Math.min(kept, (Math.sqrt(along * along + awaySq * room) - along) / awaySq);
  }
  footprint.center.addScaledVector(away, kept - 1);
}

const hasNaN = ({ x, y, z }: Vector3): boolean =>
  Number.isNaN(x) || Number.isNaN(y) || Number.isNaN(z);

/** Copies the box or sphere to `good`, unless it holds NaN: then the last good one confines. */
function readShape(
  ctx: ShotContext,
  { box, sphere }: CameraConfinerOptions,
  good: { box: Box3; sphere: Sphere }
): void {
  if (box && !hasNaN(box.min) && !hasNaN(box.max)) good.box.copy(box);
  else if (sphere && !hasNaN(sphere.center) && !Number.isNaN(sphere.radius)) {
    good.sphere.copy(sphere);
  } else if (box ?? sphere) {
    ctx.warn(`${OWNER} ${box ? 'box' : 'sphere'} holds NaN, so its last good value is used.`);
  }
}

/** What a warp does to a point of the plane. */
function inPlane(warp: Warp, isGround: boolean): (point: Vector2) => Vector2 {
  return (point) => {
    warp.movePoint(axis.set(point.x, isGround ? 0 : point.y, isGround ? point.y : 0));
    return point.set(axis.x, isGround ? axis.z : axis.y);
  };
}

const confinerOf = ({ polygon }: CameraConfinerOptions): PolygonConfiner | undefined =>
  polygon && new PolygonConfiner(readOutline(polygon));

/** Keeps the camera, or all that it sees, inside a box, a sphere or a polygon. */
export const CameraConfinerState: OptionsTrait<CameraConfinerOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'confiner',
    name: 'CameraConfiner',
    stage: 'confine',
    shared: true,
    defaults: (): CameraConfinerOptions => ({
      box: undefined,
      sphere: undefined,
      polygon: undefined,
      plane: 'xy',
      keep: 'camera',
      halfLife: 0.2,
    }),
    rules: {
      box: [(value) => (value as Box3).isBox3, 'Pass a Box3.'],
      sphere: [(value) => (value as Sphere).isSphere, 'Pass a Sphere.'],
      polygon: [Array.isArray, 'Pass a list of [x, y] points.'],
      plane: /* @__PURE__ */ oneOf('xy', 'xz'),
      keep: /* @__PURE__ */ oneOf('camera', 'view'),
    },
    check(state, owner): void {
      const shapes = (['box', 'sphere', 'polygon'] as const).filter((name) => state[name]);
      if (shapes.length > 1) throw new Error(`${owner} has ${shapes.join(' and ')}. Pass one.`);
      if (state.polygon) readOutline(state.polygon, owner);
    },
    memory: (_ctx, state) => ({
      polygon: state.polygon,
      confiner: confinerOf(state),
      box: new Box3(),
      sphere: new Sphere(),
      /** A warp since the last frame. */
      warp: null as Warp | null,
    }),
    // A polygon that has changed since is noticed by `update`, as any new polygon is.
    save: (_ctx, _state, memory) => saveRecord(memory, 'polygon', 'points', 'fit'),
    load: (_ctx, _state, _memory, saved) => loadRecord(saved),
    warp: (_ctx, _state, memory, warp) => void (memory.warp = warp),
    update(ctx, pose, state, memory): void {
      const { position, lookAt } = pose;
      const { confiner: former, warp } = memory;
      memory.warp = null;
      const { polygon } = state;
      readShape(ctx, state, memory);
      const box = state.box && memory.box;
      const sphere = state.sphere && memory.sphere;
      const isGround = state.plane === 'xz';
      const isView = state.keep === 'view';
      const shape = box ?? sphere;
      if (shape ? shape.isEmpty() : !polygon) return;
      if (isView) {
        if (!readFootprint(ctx, pose, isGround)) {
          return ctx.warn(`${OWNER} sees its plane edge-on. Set plane to the one that it faces.`);
        }
      } else if (shape) return void shape.clampPoint(position, position);
      else {
        footprint.center.set(position.x, isGround ? position.z : position.y);
        footprint.half.set(0, 0);
        footprint.right.set(1, 0);
        footprint.up.set(0, 1);
      }

      start.copy(footprint.center);
      if (box) keepViewInBox(box, isGround);
      else if (sphere) keepViewInSphere(sphere, isGround);
      else {
        if (polygon !== memory.polygon) memory.confiner = confinerOf(state);
        memory.polygon = polygon;
        // A polygon that has moved along with a warp is the same room, and any other is a new one.
        if (ctx.snap || (warp && former === memory.confiner)) memory.confiner!.reset();
        else if (warp && former) memory.confiner!.takeOver(former, inPlane(warp, isGround));
        memory.confiner!.confine(footprint, state.halfLife, ctx.realDt);
        if (memory.confiner!.isSettling && state.halfLife < Infinity) ctx.keepAwake();
      }
      const across = footprint.center.y - start.y;
      axis.set(footprint.center.x - start.x, isGround ? 0 : across, isGround ? across : 0);
      position.add(axis);
      // Turning back toward the subject would bring the outside into view again.
      if (isView) lookAt?.add(axis);
    },
  });
