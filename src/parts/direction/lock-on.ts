import { Quaternion, Vector3 } from 'three';
import { fail, NON_NEGATIVE, PADDING, POSITIVE } from '../../contract/check';
import type { ShotContext, Target } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { TARGET } from '../../contract/target';
import { aim, readHeading, type Heading } from '../../math/aim';
import { TAU } from '../../math/angles';
import { Damper } from '../../math/damping';
import { SphereFit } from '../../math/fit-spheres';
import { addScaled, normalize } from '../../math/unboxed';
import { GroupLayout } from './group-layout';
import { readOpening } from './opening';
import { TargetGroup } from './target-group';

/** The options of a `<LockOnRig>`. */
export interface LockOnRigOptions {
  /** Who to keep in frame with the shot's target. A change fades over. Default: nobody. */
  enemy?: Target;
  /** Where the camera stands from the player, facing the enemy: right, up, back. It backs away as needed. World units. @default [2, 1.5, 5] */
  offset: Vector3;
  /** How far above its origin each fighter's middle is, in world units. @default 1 */
  aimHeight: number;
  /** The radius of the sphere round each middle that is kept in frame, in world units. @default 1 */
  radius: number;
  /** The fraction of the view to leave clear at each edge. @default 0.1 */
  padding: number;
  /** Seconds to make half the swing to behind the player. @default 0.2 */
  halfLife: number;
  /** The fastest swing, in radians a second. @default 3 */
  turnSpeed: number;
}

class Duel {
  readonly pair = new TargetGroup(
    [
      { target: undefined, radius: NaN },
      { target: undefined, radius: NaN },
    ],
    0.5
  );
  readonly layout = new GroupLayout();
  readonly damper = new Damper();
  yaw = NaN;
  /** The level distance from the player to the middle of the pair. */
  apart = NaN;
  /** The direction from the player to the enemy a frame ago. */
  bearing = NaN;
}

/** A bearing that turns by more than this many radians in a frame has jumped. */
const BEARING_STEP = 0.5;

const fit = /* @__PURE__ */ new SphereFit();
const heading: Heading = { yaw: NaN, pitch: NaN };
/** From the player to the middle of the pair, in the frame where up is +Y. */
const toMiddle = /* @__PURE__ */ new Vector3();
const back = /* @__PURE__ */ new Vector3();
const middle = /* @__PURE__ */ new Vector3();
const pivot = /* @__PURE__ */ new Vector3();
const fromUp = /* @__PURE__ */ new Quaternion();

function swing(ctx: ShotContext, state: LockOnRigOptions, duel: Duel): void {
  const apart = (duel.apart = Math.sqrt(toMiddle.x * toMiddle.x + toMiddle.z * toMiddle.z));
  if (ctx.snap || Number.isNaN(duel.yaw)) {
    duel.yaw = duel.bearing = readHeading(ctx.target.rotation, ctx.view.upRotation, heading).yaw;
    if (apart > 1e-6) duel.yaw = duel.bearing = Math.atan2(-toMiddle.x, -toMiddle.z);
  }
  if (apart <= 1e-6) return;
  const bearing = Math.atan2(-toMiddle.x, -toMiddle.z);
  let gap = bearing - duel.yaw;
  let swept = bearing - duel.bearing;
  gap -= TAU * Math.round(gap / TAU);
  swept -= TAU * Math.round(swept / TAU);
  if (Math.abs(swept) > BEARING_STEP) swept = 0;
  duel.bearing = bearing;
  duel.damper.halfLife = state.halfLife;
  const { kept, lag } = duel.damper.prepare(ctx);
  const left = (gap - swept) * kept + swept * lag;
  // The bearing of one who is overhead means nothing, so the swing slows as they close.
  const most = state.turnSpeed * ctx.dt * Math.min(apart / (state.radius + 1e-6), 1);
  if (Math.abs(gap) > 1e-6) duel.yaw += Math.min(Math.max(gap - left, -most), most);
}

function place(ctx: ShotContext, pose: ShotPose, state: LockOnRigOptions, duel: Duel): void {
  const { up, upRotation, orthoSize } = ctx.view;
  const { center, spheres } = duel.layout;
  const { x, y } = state.offset;
  // As if the enemy were dead ahead, so that the camera cannot flip while it swings round.
  const z = state.offset.z + duel.apart;
  const sin = Math.sin(duel.yaw);
  const cos = Math.cos(duel.yaw);
  back.x = x * cos + z * sin;
  back.y = y;
  back.z = z * cos - x * sin;
  const reach = Math.sqrt(x * x + y * y + z * z);
  normalize(back.applyQuaternion(upRotation));
  aim(back, middle.set(0, 0, 0), up, pose.rotation);

  fit.origin.copy(center);
  fit.toCamera.copy(pose.rotation).conjugate();
  fit.isOrthographic = orthoSize > 0;
  fit.near = pose.near;
  readOpening(ctx, pose, fit.opening, state);
  fit.measureDistance(spheres);
  if (fit.isOrthographic) {
    fit.measureSpread(spheres);
    pose.zoom /= Math.max(fit.spread, 1);
  }
  const distance = Math.max(reach, fit.distance);
  pose.far = Math.max(pose.far, distance + fit.depth);
  pose.lookAt = addScaled(middle.copy(center), up, state.aimHeight);
  pose.pivot = addScaled(pivot.copy(ctx.target.position), up, state.aimHeight);
  addScaled(pose.position.copy(middle), back, distance);
}

/** Stands behind the shot's target, facing `enemy`, and keeps both in frame. */
export const LockOnRigState: OptionsTrait<LockOnRigOptions> = /* @__PURE__ */ defineRig({
  id: 'lockOn',
  name: 'LockOnRig',
  defaults: (): LockOnRigOptions => ({
    enemy: undefined,
    offset: new Vector3(2, 1.5, 5),
    aimHeight: 1,
    radius: 1,
    padding: 0.1,
    halfLife: 0.2,
    turnSpeed: 3,
  }),
  rules: { enemy: TARGET, radius: NON_NEGATIVE, padding: PADDING, turnSpeed: POSITIVE },
  check({ offset }, owner): void {
    if (offset.z <= 0) fail(owner, 'offset', offset, 'Pass a z above 0, behind the player.');
  },
  memory: () => new Duel(),
  update(ctx, pose, state, duel): void {
    const { members } = duel.pair;
    members[0].target = ctx.target.position;
    members[1].target = state.enemy;
    members[0].radius = members[1].radius = state.radius;
    duel.layout.update(ctx, duel.pair);
    toMiddle.subVectors(duel.layout.center, ctx.target.position);
    toMiddle.applyQuaternion(fromUp.copy(ctx.view.upRotation).conjugate());
    swing(ctx, state, duel);
    place(ctx, pose, state, duel);
  },
});
