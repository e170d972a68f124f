import { MathUtils, Quaternion, Vector2, Vector3 } from 'three';
import { fail, NON_NEGATIVE, numberRule, oneOf, PADDING } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { Damper, dampNumber } from '../../math/damping';
import { distanceToFit, farthestDepth, Viewpoint, wideningToFit } from '../../math/fit-spheres';
import { loadRecord, saveRecord } from '../../math/saved-record';
import type { GroupLayout } from './group-layout';
import { readViewpoint } from './opening';
import { backOffThrough, findSeat, measureFromSeat, stepToSeat } from './seat';
import { layoutOf } from './target-group';

/** The options of a `<GroupFraming>`. */
export interface GroupFramingOptions {
  /** The fraction of the view to leave clear at each edge. @default 0.1 */
  padding: number;
  /** `'dolly'` moves the camera and `'zoom'` changes its lens. An orthographic camera always zooms. @default 'dolly' */
  by: 'dolly' | 'zoom';
  /** Seconds to close half the way to a tight frame. Members never leave the view meanwhile. @default 0.3 */
  halfLife: number;
  /** The nearest that it dollies to the group, in world units. @default 0 */
  distanceMin: number;
  /** The farthest that it dollies, in world units, even if members are then cut off. @default Infinity */
  distanceMax: number;
  /** The least zoom factor, even if members are then cut off. @default 0 */
  zoomMin: number;
  /** The greatest zoom factor. @default Infinity */
  zoomMax: number;
}

/** A width says how much is shown: it is a distance, or the inverse of a zoom. */
class Framing {
  private width = 0;
  private lastGoal = 0;
  /** What `width` measures; null before the first frame. */
  private by: GroupFramingOptions['by'] | null = null;
  readonly damper = new Damper();

  /** Eases toward `goal`, but never below `least`. It first sets out from the rig's `own` width. */
  ease(by: GroupFramingOptions['by'], own: number, goal: number, least: number): number {
    if (this.by !== by) {
      this.by = by;
      this.width = own;
      this.lastGoal = goal;
    }
    this.width = Math.max(dampNumber(this.width, this.lastGoal, goal, this.damper), least);
    this.lastGoal = goal;
    return this.width;
  }
}

const LIMIT = /* @__PURE__ */ numberRule((n) => n > 0, 'Pass a number above 0, or Infinity.');

const seat = /* @__PURE__ */ new Vector2();
const viewpoint = /* @__PURE__ */ new Viewpoint();
const toCamera = /* @__PURE__ */ new Quaternion();
/** The unit direction in which the camera backs away, in its own axes and in the world's. */
const ownBack = /* @__PURE__ */ new Vector3();
const back = /* @__PURE__ */ new Vector3();
const origin = /* @__PURE__ */ new Vector3();

/**
 * Sets the line to dolly along, from `origin` toward `back`, and returns the camera's distance on
 * it. The line runs through what the camera is aimed at, which then keeps its place on screen.
 */
function findDollyLine(ctx: ShotContext, pose: ShotPose, group: GroupLayout): number {
  ownBack.subVectors(pose.position, pose.lookAt ?? group.center);
  ownBack.applyQuaternion(toCamera.copy(pose.rotation).conjugate());
  const followsAim = pose.lookAt && ownBack.z > 1e-9 && !ctx.view.orthoSize;
  const distance = followsAim ? ownBack.length() : ownBack.z;
  if (followsAim) ownBack.normalize();
  else ownBack.set(0, 0, 1);
  back.copy(ownBack).applyQuaternion(pose.rotation);
  origin.copy(pose.position).addScaledVector(back, -distance);
  return distance;
}

function dollyToFit(
  ctx: ShotContext,
  pose: ShotPose,
  state: GroupFramingOptions,
  framing: Framing,
  group: GroupLayout
): void {
  const { spheres } = group;
  const { padding, distanceMin, distanceMax } = state;
  const own = findDollyLine(ctx, pose, group);
  findSeat(readViewpoint(ctx, pose, origin, padding, viewpoint), seat);
  if (backOffThrough(seat, ownBack)) {
    back.copy(ownBack).applyQuaternion(pose.rotation);
    pose.isAimed = true;
  }
  const tight = distanceToFit(spheres, readViewpoint(ctx, pose, origin, 0, viewpoint), ownBack);
  const padded = distanceToFit(
    spheres,
    readViewpoint(ctx, pose, origin, padding, viewpoint),
    ownBack
  );
  const goal = MathUtils.clamp(padded, distanceMin, distanceMax);
  const distance = framing.ease('dolly', own, goal, Math.min(tight, distanceMax));
  pose.position.copy(origin).addScaledVector(back, distance);
  pose.far = Math.max(pose.far, distance + farthestDepth(spheres, viewpoint));
}

function zoomToFit(
  ctx: ShotContext,
  pose: ShotPose,
  state: GroupFramingOptions,
  framing: Framing,
  group: GroupLayout
): void {
  findSeat(readViewpoint(ctx, pose, pose.position, state.padding, viewpoint), seat);
  // A step aside would change a perspective picture, which a zoom is chosen not to do.
  if (!viewpoint.isOrthographic) seat.set(0, 0);
  measureFromSeat(seat, group.center, pose, readViewpoint(ctx, pose, pose.position, 0, viewpoint));
  const widening = wideningToFit(group.spheres, viewpoint);
  const own = 1 / pose.zoom;
  // A lone point has no size to fill the view with.
  const tight = widening > 1e-6 ? widening / pose.zoom : 0;
  readViewpoint(ctx, pose, pose.position, state.padding, viewpoint);
  measureFromSeat(seat, group.center, pose, viewpoint);
  const padded = tight > 0 ? wideningToFit(group.spheres, viewpoint) / pose.zoom : own;
  const goal = MathUtils.clamp(padded, 1 / state.zoomMax, 1 / state.zoomMin);
  pose.zoom = 1 / framing.ease('zoom', own, goal, Math.min(tight, 1 / state.zoomMin));
  const step = stepToSeat(
    seat,
    1 / (own * pose.zoom),
    group.center,
    pose.position,
    pose,
    viewpoint
  );
  pose.position.add(step);
  pose.lookAt?.add(step);
}

/** Backs an orthographic camera away, which changes nothing on screen, until no member is clipped. */
function clearClipPlanes(ctx: ShotContext, pose: ShotPose, group: GroupLayout): void {
  const own = findDollyLine(ctx, pose, group);
  readViewpoint(ctx, pose, origin, 0, viewpoint);
  const extra = Math.max(distanceToFit(group.spheres, viewpoint, ownBack) - own, 0);
  pose.position.addScaledVector(back, extra);
  pose.lookAt?.addScaledVector(back, extra);
  pose.far = Math.max(pose.far, own + extra + farthestDepth(group.spheres, viewpoint));
}

/** Keeps every member of the shot's `targetGroup` in frame. */
export const GroupFramingState: OptionsTrait<GroupFramingOptions> = /* @__PURE__ */ defineModifier({
  id: 'groupFraming',
  name: 'GroupFraming',
  defaults: (): GroupFramingOptions => ({
    padding: 0.1,
    by: 'dolly',
    halfLife: 0.3,
    distanceMin: 0,
    distanceMax: Infinity,
    zoomMin: 0,
    zoomMax: Infinity,
  }),
  rules: {
    padding: PADDING,
    by: /* @__PURE__ */ oneOf('dolly', 'zoom'),
    distanceMin: NON_NEGATIVE,
    distanceMax: LIMIT,
    zoomMin: NON_NEGATIVE,
    zoomMax: LIMIT,
  },
  check(state, owner): void {
    for (const name of ['distance', 'zoom'] as const) {
      const [min, max] = [state[`${name}Min`], state[`${name}Max`]];
      if (min > max) fail(owner, `${name}Min`, min, `Pass at most ${name}Max (${max}).`);
    }
  },
  memory: () => new Framing(),
  save: (_ctx, _state, memory) => saveRecord(memory),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  // Nothing in its memory is a place, so a warp need not make it snap.
  warp() {},
  update(ctx, pose, state, framing): void {
    const group = layoutOf(ctx.lookAt) ?? layoutOf(ctx.target);
    if (!group) {
      if (ctx.target.found) ctx.warn('<GroupFraming> needs a targetGroup() as target or lookAt.');
      return;
    }
    const isOrthographic = ctx.view.orthoSize > 0;
    framing.damper.halfLife = state.halfLife;
    framing.damper.prepare(ctx);
    if (isOrthographic || state.by === 'zoom') zoomToFit(ctx, pose, state, framing, group);
    else dollyToFit(ctx, pose, state, framing, group);
    if (isOrthographic) clearClipPlanes(ctx, pose, group);
  },
});
