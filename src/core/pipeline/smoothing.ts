import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { isLevel, level } from '../../math/aim';
import { Damper } from '../../math/damping';
import type { Shot } from './shot';
import { beginStage, endStage } from './stage';

const gap = new Quaternion();
const trail = new Quaternion();
/** In a field, because V8 would box an argument. */
const part = { share: 0.5 };

/** Writes `part.share` of the shortest turn from `from` to `to`, in `from`'s own axes. */
function partOfTurn(from: Quaternion, to: Quaternion, out: Quaternion): Quaternion {
  const { x, y, z, w } = out.copy(from).conjugate().multiply(to);
  const sin = Math.sqrt(x * x + y * y + z * z);
  const half = Math.atan2(w < 0 ? -sin : sin, Math.abs(w)) * part.share;
  const scale = sin > 0 ? Math.sin(half) / sin : 0;
  return out.set(x * scale, y * scale, z * scale, Math.cos(half));
}

/** A shot's `positionHalfLife` and `rotationHalfLife`. */
export class Smoothing {
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  private readonly lastPosition = new Vector3();
  private readonly lastRotation = new Quaternion();
  private readonly positionDamper = new Damper();
  private readonly rotationDamper = new Damper();

  /** Starts from `pose`, so that smoothing can be switched on mid-shot with no jump. */
  constructor(pose: Pose) {
    this.position.copy(this.lastPosition.copy(pose.position));
    this.rotation.copy(this.lastRotation.copy(pose.rotation));
  }

  smooth(shot: Shot, pose: Pose): void {
    const { positionDamper, rotationDamper, lastPosition, lastRotation } = this;
    const isStep = shot.hasStepped || (shot.target.isPresent && shot.target.hasJumped);

    positionDamper.halfLife = shot.options.positionHalfLife;
    if (isStep) lastPosition.copy(pose.position);
    positionDamper.prepare(shot).dampVector(this.position, lastPosition, pose.position);
    lastPosition.copy(pose.position);
    beginStage(pose);
    pose.position.copy(this.position);
    endStage(pose, shot.view.up);

    rotationDamper.halfLife = shot.options.rotationHalfLife;
    if (isStep) lastRotation.copy(pose.rotation);
    rotationDamper.prepare(shot);
    this.dampRotation(pose.rotation, shot.view.up);
    lastRotation.copy(pose.rotation);
    pose.rotation.copy(this.rotation);
  }

  /** `Damper`'s formula, with turns in place of differences. */
  private dampRotation(goal: Quaternion, up: Vector3): void {
    const { rotation, lastRotation, rotationDamper } = this;
    if (rotationDamper.kept === 1) return;
    if (rotationDamper.kept > 0) {
      const staysLevel = isLevel(rotation, up) && isLevel(goal, up);
      part.share = rotationDamper.kept;
      partOfTurn(lastRotation, rotation, gap);
      part.share = rotationDamper.lag;
      partOfTurn(goal, lastRotation, trail).multiply(gap);
      rotation.multiplyQuaternions(goal, trail).normalize();
      if (staysLevel) level(rotation, up);
      if (Math.abs(trail.w) < 1 - 1e-12) return;
    }
    rotation.copy(goal);
  }
}
