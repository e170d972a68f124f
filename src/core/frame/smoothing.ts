import { Quaternion, type Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { isLevel, level } from '../../math/aim';
import { Damper } from '../../math/damping';
import type { CameraPose } from '../../math/pose';
import { setDamper } from '../../math/set-damper';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { beginStage, endStage } from './stage';

const damper = new Damper();
const gap = new Quaternion();
const trail = new Quaternion();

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
  shot.smoothing ??= { smoothed: copyOf(shot.pose), lastGoal: copyOf(shot.pose) };
  const { smoothed, lastGoal } = shot.smoothing;
  const isStep = shot.hasStepped || (target.isPresent && target.hasJumped);

  if (isStep) lastGoal.position.copy(work.position);
  setDamper(damper, positionHalfLife, view.dt, snap);
  damper.dampVector(smoothed.position, lastGoal.position, work.position);
  lastGoal.position.copy(work.position);
  beginStage(shot, work);
  work.position.copy(smoothed.position);
  endStage(view, shot, work);

  if (isStep) lastGoal.rotation.copy(work.rotation);
  setDamper(damper, rotationHalfLife, view.dt, snap);
  dampRotation(smoothed.rotation, lastGoal.rotation, work.rotation, view.up);
  lastGoal.rotation.copy(work.rotation);
  work.rotation.copy(smoothed.rotation);
}

/** `Damper`'s formula, with turns in place of differences. */
function dampRotation(value: Quaternion, from: Quaternion, to: Quaternion, up: Vector3): void {
  if (damper.kept === 1) return;
  if (damper.kept > 0) {
    const staysLevel = isLevel(value, up) && isLevel(to, up);
    partOfTurn(to, from, damper.lag, trail).multiply(partOfTurn(from, value, damper.kept, gap));
    value.multiplyQuaternions(to, trail).normalize();
    if (staysLevel) level(value, up);
    if (Math.abs(trail.w) < 1 - 1e-12) return;
  }
  value.copy(to);
}

/** Writes `share` of the shortest turn from `from` to `to`, in `from`'s own axes. */
function partOfTurn(from: Quaternion, to: Quaternion, share: number, out: Quaternion): Quaternion {
  const { x, y, z, w } = out.copy(from).conjugate().multiply(to);
  const sin = Math.sqrt(x * x + y * y + z * z);
  const half = Math.atan2(w < 0 ? -sin : sin, Math.abs(w)) * share;
  const scale = sin > 0 ? Math.sin(half) / sin : 0;
  return out.set(x * scale, y * scale, z * scale, Math.cos(half));
}
