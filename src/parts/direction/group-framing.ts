import { Vector3 } from 'three';
import { fail, NON_NEGATIVE, numberRule, oneOf, PADDING } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { Damper } from '../../math/damping';
import { SphereFit } from '../../math/fit-spheres';
import { addScaled, lengthOf, normalize } from '../../math/unboxed';
import type { GroupLayout } from './group-layout';
import { readOpening } from './opening';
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

/** How much is shown, in `x`: a distance, or the inverse of a zoom. More is wider. */
class Framing {
  readonly width = new Vector3();
  readonly goal = new Vector3();
  readonly lastGoal = new Vector3();
  readonly damper = new Damper();
  /** What `width` measures; null before the first frame. */
  isZoom: boolean | null = null;
}

const LIMIT = /* @__PURE__ */ numberRule((n) => n > 0, 'Pass a number above 0, or Infinity.');

const fit = /* @__PURE__ */ new SphereFit();
const back = /* @__PURE__ */ new Vector3();
/** Widths: the rig's own, the least that shows everyone, the one that pads them, and the limits. */
const widths = { own: NaN, bare: NaN, padded: NaN, min: NaN, max: NaN };

function ease(
  ctx: ShotContext,
  state: GroupFramingOptions,
  memory: Framing,
  isZoom: boolean
): void {
  const { width, goal, lastGoal, damper } = memory;
  goal.x = Math.min(Math.max(widths.padded, widths.min), widths.max);
  if (memory.isZoom !== isZoom) {
    memory.isZoom = isZoom;
    width.x = widths.own;
    lastGoal.copy(goal);
  }
  damper.halfLife = state.halfLife;
  damper.prepare(ctx).dampVector(width, lastGoal, goal);
  lastGoal.copy(goal);
  width.x = Math.max(width.x, Math.min(widths.bare, widths.max));
}

function measureZoom(
  ctx: ShotContext,
  pose: ShotPose,
  state: GroupFramingOptions,
  group: GroupLayout
): void {
  fit.origin.copy(pose.position);
  readOpening(ctx, pose, fit.opening);
  fit.measureSpread(group.spheres);
  widths.own = 1 / pose.zoom;
  // A lone point has no size to fill the view with.
  widths.bare = fit.spread > 1e-6 ? fit.spread / pose.zoom : 0;
  widths.padded = widths.bare > 0 ? widths.bare / (1 - 2 * state.padding) : widths.own;
  widths.min = 1 / state.zoomMax;
  widths.max = 1 / state.zoomMin;
}

/** Along the line to what the camera is aimed at, which then keeps its place on screen. */
function measureDolly(
  ctx: ShotContext,
  pose: ShotPose,
  state: GroupFramingOptions,
  group: GroupLayout
): void {
  const { origin, toCamera } = fit;
  fit.back.subVectors(pose.position, pose.lookAt ?? group.center).applyQuaternion(toCamera);
  const depth = fit.back.z;
  if (pose.lookAt && depth > 1e-9 && !fit.isOrthographic) {
    widths.own = lengthOf(fit.back);
    normalize(fit.back);
  } else {
    widths.own = depth;
    fit.back.set(0, 0, 1);
  }
  back.copy(fit.back).applyQuaternion(pose.rotation);
  addScaled(origin.copy(pose.position), back, -widths.own);
  readOpening(ctx, pose, fit.opening);
  fit.measureDistance(group.spheres);
  widths.bare = fit.distance;
  readOpening(ctx, pose, fit.opening, state);
  fit.measureDistance(group.spheres);
  widths.padded = fit.distance;
  widths.min = state.distanceMin;
  widths.max = state.distanceMax;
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
  update(ctx, pose, state, memory): void {
    const group = layoutOf(ctx.lookAt) ?? layoutOf(ctx.target);
    if (!group) {
      if (ctx.target.found) ctx.warn('<GroupFraming> needs a targetGroup() as target or lookAt.');
      return;
    }
    fit.isOrthographic = ctx.view.orthoSize > 0;
    fit.near = pose.near;
    fit.toCamera.copy(pose.rotation).conjugate();
    const isZoom = fit.isOrthographic || state.by === 'zoom';
    if (isZoom) measureZoom(ctx, pose, state, group);
    else measureDolly(ctx, pose, state, group);
    ease(ctx, state, memory, isZoom);
    if (isZoom) pose.zoom = 1 / memory.width.x;
    else {
      addScaled(pose.position.copy(fit.origin), back, memory.width.x);
      pose.far = Math.max(pose.far, memory.width.x + fit.depth);
    }
    if (fit.isOrthographic) {
      // Backing away changes nothing on screen, and keeps members in front of the near plane.
      measureDolly(ctx, pose, state, group);
      const extra = Math.max(widths.bare - widths.own, 0);
      addScaled(pose.position, back, extra);
      if (pose.lookAt) addScaled(pose.lookAt, back, extra);
      pose.far = Math.max(pose.far, widths.own + extra + fit.depth);
    }
  },
});
