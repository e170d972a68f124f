import { MathUtils, Quaternion, Vector2, Vector3 } from 'three';
import { fail, NON_NEGATIVE, numberRule, PADDING, POSITIVE } from '../../contract/check';
import type { ShotContext, Target } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { TARGET } from '../../contract/target';
import { aim, readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { Damper } from '../../math/damping';
import { distanceToFit, farthestDepth, Viewpoint, wideningToFit } from '../../math/fit-spheres';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { GroupLayout, type GroupMember } from './group-layout';
import { createGlance, returnGlance, steerGlance } from './glance';
import { readViewpoint } from './opening';
import { backOffThrough, findSeat, measureFromSeat, stepToSeat } from './seat';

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
  /** Radians to either side that the player may look by a drag, captured mouse or stick. It springs back. @default 0 */
  lookRange?: number;
  /** Radians of that look for each CSS pixel. @default 0.003 */
  lookSensitivity?: number;
  /** The farthest that a perspective camera stands from the player, in world units, even if the enemy leaves the frame. @default Infinity */
  distanceMax?: number;
  /** Swings to the enemy from the outgoing shot's direction, and hands its own back. @default false */
  inheritHeading?: boolean;
}

class LockOn {
  /** The player and the enemy, filled in each frame. */
  readonly pair: GroupMember[] = [{ target: undefined }, { target: undefined }];
  readonly layout = new GroupLayout();
  readonly damper = new Damper();
  yaw = NaN;
  /** The direction from the player to the enemy a frame ago. */
  bearing = NaN;
  wasOnScreen = false;
  readonly glance = createGlance();
}

/** A bearing that turns by more than this many radians in a frame has jumped. */
const BEARING_STEP = 0.5;
/** Seconds for one enemy to give way to the next. */
const FADE_DURATION = 0.5;
const UP = /* @__PURE__ */ new Vector3(0, 1, 0);

const seat = /* @__PURE__ */ new Vector2();
const ownBack = /* @__PURE__ */ new Vector3();
const viewpoint = /* @__PURE__ */ new Viewpoint();
const heading: Heading = { yaw: NaN, pitch: NaN };
/** The level way from the player to the middle of the pair, in the frame where up is +Y. */
const toMiddle = /* @__PURE__ */ new Vector3();
const back = /* @__PURE__ */ new Vector3();
const middle = /* @__PURE__ */ new Vector3();
const pivot = /* @__PURE__ */ new Vector3();
const fromUp = /* @__PURE__ */ new Quaternion();

/** Turns `yaw` toward the enemy's bearing. */
function swing(ctx: ShotContext, state: LockOnRigOptions, memory: LockOn): void {
  const apart = toMiddle.length();
  if (ctx.snap || Number.isNaN(memory.yaw)) {
    memory.yaw = memory.bearing = readHeading(
      ctx.target.rotation,
      ctx.view.upRotation,
      heading
    ).yaw;
    if (apart > 1e-6) memory.yaw = memory.bearing = Math.atan2(-toMiddle.x, -toMiddle.z);
  }
  const hasComeOn = ctx.isLive && !memory.wasOnScreen && ctx.view.hasPose;
  memory.wasOnScreen = ctx.isOnScreen;
  // Not by `takeHeading`, which would change the blend from an inheriting shot to any lock-on.
  if (hasComeOn && state.inheritHeading) {
    const { yaw } = readHeading(ctx.view.pose.rotation, ctx.view.upRotation, heading);
    // The camera looks across the line to the enemy, by as much as it stands to one side.
    memory.yaw = yaw - Math.atan2(state.offset.x, state.offset.z + apart);
    memory.bearing = Math.atan2(-toMiddle.x, -toMiddle.z);
    return ctx.keepAwake();
  }
  if (apart <= 1e-6) return;
  const bearing = Math.atan2(-toMiddle.x, -toMiddle.z);
  const gap = wrapAngle(bearing - memory.yaw);
  let swept = wrapAngle(bearing - memory.bearing);
  if (Math.abs(swept) > BEARING_STEP) swept = 0;
  memory.bearing = bearing;
  memory.damper.halfLife = state.halfLife;
  const { kept, lag } = memory.damper.prepare(ctx);
  const left = (gap - swept) * kept + swept * lag;
  // An enemy overhead has no bearing, so the swing slows as the two come together.
  const most = state.turnSpeed * ctx.dt * Math.min(apart / (state.radius + 1e-6), 1);
  if (Math.abs(gap) > 1e-6) memory.yaw += MathUtils.clamp(gap - left, -most, most);
}

function place(ctx: ShotContext, pose: ShotPose, state: LockOnRigOptions, memory: LockOn): void {
  const { up, upRotation, orthoSize } = ctx.view;
  const { center, spheres } = memory.layout;
  // As if the enemy were dead ahead, so that the camera cannot flip while it swings round.
  back.copy(state.offset).z += toMiddle.length();
  const least = back.length();
  back
    .applyAxisAngle(UP, memory.yaw + memory.glance.gap)
    .applyQuaternion(upRotation)
    .normalize();
  aim(back, middle.set(0, 0, 0), up, pose.rotation);

  readViewpoint(ctx, pose, center, state.padding, viewpoint);
  findSeat(viewpoint, seat);
  ownBack.set(0, 0, 1);
  middle.copy(center).addScaledVector(up, state.aimHeight);
  if (orthoSize > 0) {
    measureFromSeat(seat, center, pose, viewpoint);
    const widening = Math.max(wideningToFit(spheres, viewpoint), 1);
    pose.zoom /= widening;
    middle.add(stepToSeat(seat, widening, center, center, pose, viewpoint));
  } else if (backOffThrough(seat, ownBack)) {
    back.copy(ownBack).applyQuaternion(pose.rotation);
    pose.isAimed = true;
  }
  const distance = Math.max(least, distanceToFit(spheres, viewpoint, ownBack));
  pose.far = Math.max(pose.far, distance + farthestDepth(spheres, viewpoint));
  pose.lookAt = middle;
  pose.pivot = pivot.copy(ctx.target.position).addScaledVector(up, state.aimHeight);
  pose.position.copy(middle).addScaledVector(back, distance);
}

/** Closes in along the line to the player, who so keeps their place on screen. */
function limitDistance({ target }: ShotContext, pose: ShotPose, distanceMax: number): void {
  const distance = back.subVectors(target.position, pose.position).length();
  if (distance <= distanceMax) return;
  back.multiplyScalar(1 - distanceMax / distance);
  pose.position.add(back);
  pose.lookAt!.add(back);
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
    lookRange: 0,
    lookSensitivity: 0.003,
    distanceMax: Infinity,
    inheritHeading: false,
  }),
  rules: {
    enemy: TARGET,
    radius: NON_NEGATIVE,
    padding: PADDING,
    turnSpeed: POSITIVE,
    lookRange: /* @__PURE__ */ numberRule(
      (n) => n >= 0 && n <= Math.PI,
      'Pass radians from 0 to Math.PI.'
    ),
    lookSensitivity: NON_NEGATIVE,
    distanceMax: /* @__PURE__ */ numberRule((n) => n > 0, 'Pass a number above 0, or Infinity.'),
  },
  check({ offset }, owner): void {
    if (offset.z <= 0) fail(owner, 'offset', offset, 'Pass a z above 0, behind the player.');
  },
  memory: () => new LockOn(),
  save: (_ctx, _state, memory) => [saveRecord(memory, 'pair', 'layout'), memory.layout.save()],
  load(_ctx, _state, _memory, saved): void {
    const [record, layout] = saved as unknown[];
    loadRecord(record);
    GroupLayout.load(layout);
  },
  warp(_ctx, _state, memory, warp): void {
    memory.layout.warp(warp);
    memory.yaw += warp.yaw;
    memory.bearing += warp.yaw;
  },
  claim(claims, { lookRange }): void {
    claims.drag ||= lookRange! > 0;
  },
  input: ({ input }, { lookRange, lookSensitivity }, { glance }) =>
    lookRange! > 0 && steerGlance(glance, input, lookSensitivity!, lookRange!),
  sleep: (_ctx, _state, memory) => void (memory.wasOnScreen = false),
  update(ctx, pose, state, memory): void {
    const { pair } = memory;
    pair[0].target = ctx.target.position;
    pair[1].target = state.enemy;
    pair[0].radius = pair[1].radius = state.radius;
    memory.layout.update(ctx, pair, FADE_DURATION);
    toMiddle.subVectors(memory.layout.center, ctx.target.position);
    toMiddle.applyQuaternion(fromUp.copy(ctx.view.upRotation).conjugate()).setY(0);
    swing(ctx, state, memory);
    returnGlance(ctx, memory.glance, state.halfLife);
    place(ctx, pose, state, memory);
    if (ctx.view.orthoSize === 0) limitDistance(ctx, pose, state.distanceMax!);
  },
});
