import { Quaternion, Vector3 } from 'three';
import { isLevel, level } from '../../math/aim';
import { Damper } from '../../math/damping';
import type { Shot } from './shot';
import type { Pose } from './shot-pose';
import { beginStage, endStage } from './stage';

const gap = new Quaternion();
const partial = new Quaternion();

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
      gap.copy(lastRotation).conjugate().multiply(rotation);
      partial.identity().slerp(gap, rotationDamper.kept);
      rotation.copy(goal).slerp(lastRotation, rotationDamper.lag).multiply(partial).normalize();
      if (staysLevel) level(rotation, up);
      if (Math.abs(rotation.dot(goal)) < 1 - 1e-12) return;
    }
    rotation.copy(goal);
  }
}
