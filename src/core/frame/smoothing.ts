import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { isLevel, readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { Damper, dampNumber } from '../../math/damping';
import { createPose, firstPersonRotation, type CameraPose } from '../../math/pose';
import { setDamper } from '../../math/set-damper';
import { softLimit } from '../../math/soft-limit';
import { unseenAngle, unseenShare } from '../../math/unseen';
import type { Shot, Smoothing } from '../state/shot';
import type { View } from '../state/view';
import { beginStage, endStage } from './stage';

const NO_TURN = new Quaternion();

const damper = new Damper();
const gap = new Quaternion();
const trail = new Quaternion();
const usual = new Vector3();
const lag = new Vector3();
const [shown, before, after] = [0, 1, 2].map((): Heading => ({ yaw: 0, pitch: 0 }));

const copyOf = ({ position, rotation }: Pose): CameraPose => ({
  position: position.clone(),
  rotation: rotation.clone(),
});

/** Applies a shot's `positionHalfLife` and `rotationHalfLife`. */
export function smoothShot(view: View, shot: Shot): void {
  const { work, target, snap } = shot;
  const { positionHalfLife, rotationHalfLife } = shot.options;
  if (!(positionHalfLife > 0 || rotationHalfLife > 0)) return void (shot.smoothing = null);
  // It starts from the last pose, so that it can be switched on mid-shot with no jump.
  const smoothing = (shot.smoothing ??= {
    smoothed: copyOf(shot.pose),
    lastGoal: copyOf(shot.pose),
    travel: createPose(),
    seconds: 0,
    steered: new Vector3(),
    hasStepped: false,
  });
  const { smoothed, lastGoal, travel } = smoothing;
  const dt = view.realDt;
  const isSteered = shot.rig?.definition.input !== undefined;
  const hasJumped = snap || (target.isPresent && target.hasJumped);
  // An option that changes in frame after frame is being animated, and that is travel too.
  const isStep = hasJumped || (shot.hasStepped && !smoothing.hasStepped) || dt === 0;
  // The goal's own travel goes on through a step, at the pace of the last frame.
  const pace = hasJumped || smoothing.seconds === 0 ? 0 : dt / smoothing.seconds;
  const unseen = unseenAngle(view.viewport.height, work.fovY, work.zoom);

  if (isStep) takeStep(smoothing, work.position, pace);
  if (isSteered && view.dt !== dt) dampByBothClocks(view, shot, smoothing);
  else {
    smoothing.steered.set(0, 0, 0);
    setDamper(damper, positionHalfLife, view.dt, snap);
    damper.dampVector(smoothed.position, lastGoal.position, work.position);
  }
  if (work.lookAt && lastGoal.position.equals(work.position)) {
    const size = view.orthoSize || work.position.distanceTo(work.lookAt);
    if (smoothed.position.distanceTo(work.position) < unseen * size)
      smoothed.position.copy(work.position);
  }
  if (dt > 0) travel.position.subVectors(work.position, lastGoal.position);
  lastGoal.position.copy(work.position);
  beginStage(shot, work);
  if (work.maxLag === undefined) work.position.copy(smoothed.position);
  else work.position.add(limitLag(lag.subVectors(smoothed.position, work.position), work.maxLag));
  endStage(view, shot, work);

  if (isStep) takeTurn(smoothing, work.rotation, pace);
  setDamper(damper, rotationHalfLife, isSteered ? dt : view.dt, snap);
  dampRotation(view, smoothed.rotation, lastGoal.rotation, work.rotation, unseen);
  if (dt > 0) {
    travel.rotation.copy(lastGoal.rotation).conjugate().premultiply(work.rotation);
    smoothing.seconds = dt;
    smoothing.hasStepped = shot.hasStepped && !snap;
  }
  lastGoal.rotation.copy(work.rotation);
  work.rotation.copy(smoothed.rotation);
}

/** Follows the target in the game's time, and whatever else moved the goal in real time. */
function dampByBothClocks(view: View, shot: Shot, smoothing: Smoothing): void {
  const { work, target, snap, options } = shot;
  const { smoothed, lastGoal, steered } = smoothing;
  usual.subVectors(target.position, target.previous);
  setDamper(damper, options.positionHalfLife, view.dt, snap);
  lag.subVectors(smoothed.position, lastGoal.position).sub(steered).multiplyScalar(damper.kept);
  lag.addScaledVector(usual, -damper.lag);
  usual.add(lastGoal.position).sub(work.position);
  setDamper(damper, options.positionHalfLife, view.realDt, snap);
  steered.multiplyScalar(damper.kept).addScaledVector(usual, damper.lag);
  smoothed.position.addVectors(work.position, lag).add(steered);
}

/** A lag nears its limit gently, since to stop at it would jolt the camera. */
function limitLag(behind: Vector3, most: number): Vector3 {
  return behind.setLength(softLimit(behind.length(), most / 2, most));
}

/** Moves the last goal by the part of the way to `goal` that is more than the usual travel. */
function takeStep({ lastGoal, travel }: Smoothing, goal: Vector3, pace: number): void {
  usual.copy(travel.position).multiplyScalar(pace);
  if (lastGoal.position.distanceTo(goal) > usual.length())
    lastGoal.position.subVectors(goal, usual);
}

/** `takeStep`, for the rotation. */
function takeTurn({ lastGoal, travel }: Smoothing, goal: Quaternion, pace: number): void {
  partOfTurn(NO_TURN, travel.rotation, -pace, gap);
  if (Math.abs(lastGoal.rotation.dot(goal)) < gap.w)
    lastGoal.rotation.multiplyQuaternions(gap, goal);
}

/** `Damper`'s formula, with turns in place of differences. */
function dampRotation(
  view: View,
  value: Quaternion,
  from: Quaternion,
  to: Quaternion,
  unseen: number
): void {
  const { up, upRotation } = view;
  if (damper.kept === 1) return;
  if (damper.kept === 0) return void value.copy(to);
  if (isLevel(value, up) && isLevel(to, up)) {
    // By yaw and pitch, which stay level, and mean something even straight down.
    readHeading(value, upRotation, shown);
    readHeading(from, upRotation, before);
    readHeading(to, upRotation, after);
    const fromYaw = after.yaw + wrapAngle(before.yaw - after.yaw);
    const yaw = dampNumber(fromYaw + wrapAngle(shown.yaw - fromYaw), fromYaw, after.yaw, damper);
    const pitch = dampNumber(shown.pitch, before.pitch, after.pitch, damper);
    firstPersonRotation(yaw, pitch, value).premultiply(upRotation);
  } else {
    partOfTurn(to, from, damper.lag, trail).multiply(partOfTurn(from, value, damper.kept, gap));
    value.multiplyQuaternions(to, trail).normalize();
  }
  if (value.angleTo(to) < (from.equals(to) ? unseen : 3e-6)) value.copy(to);
}

/** Writes `share` of the shortest turn from `from` to `to`, in `from`'s own axes. */
function partOfTurn(from: Quaternion, to: Quaternion, share: number, out: Quaternion): Quaternion {
  const { x, y, z, w } = out.copy(from).conjugate().multiply(to);
  const sin = Math.sqrt(x * x + y * y + z * z);
  const half = Math.atan2(w < 0 ? -sin : sin, Math.abs(w)) * share;
  const scale = sin > 0 ? Math.sin(half) / sin : 0;
  return out.set(x * scale, y * scale, z * scale, Math.cos(half));
}

/** Applies a shot's `lensHalfLife`. */
export function smoothLens(view: View, shot: Shot): void {
  const { work, pose, options, snap } = shot;
  if (!(options.lensHalfLife! > 0)) return void (shot.lens = null);
  const lens = (shot.lens ??= { fovY: pose.fovY, zoom: pose.zoom });
  const { kept } = setDamper(damper, options.lensHalfLife!, view.realDt, snap);
  const unseen = unseenShare(view.viewport.height);
  work.fovY = lens.fovY = approach(lens.fovY, work.fovY, kept, unseen);
  work.zoom = lens.zoom = approach(lens.zoom, work.zoom, kept, unseen);
}

function approach(value: number, goal: number, kept: number, unseen: number): number {
  const left = (value - goal) * kept;
  return Math.abs(left) < unseen * goal ? goal : goal + left;
}
