import { Quaternion, type Vector3 } from 'three';
import { Pose } from '../../contract/shot-pose';
import { aim } from '../../math/aim';
import type { Part } from './part';

const before = new Pose();
const oldAim = new Quaternion();
const newAim = new Quaternion();

/** Remembers `pose` before one stage changes it. Stages never nest. */
export function beginStage(pose: Pose): void {
  before.copy(pose);
  pose.isAimed = false;
}

export function undoStage(pose: Pose): void {
  pose.copy(before);
}

/**
 * Accepts a stage's work, or undoes it and returns false. A camera that was moved and not turned
 * is aimed again, keeping any roll or off-centre framing that it had.
 */
export function endStage(pose: Pose, up: Vector3): boolean {
  if (!pose.own().isValid()) {
    undoStage(pose);
    return false;
  }
  const { position, rotation, lookAt } = pose;
  if (pose.isAimed || !rotation.equals(before.rotation)) rotation.normalize();
  else if (lookAt && !before.lookAt) aim(position, lookAt, up, rotation);
  else if (lookAt && !(position.equals(before.position) && lookAt.equals(before.lookAt!))) {
    aim(before.position, before.lookAt!, up, oldAim.copy(rotation));
    aim(position, lookAt, up, newAim.copy(oldAim));
    rotation.premultiply(newAim.multiply(oldAim.conjugate()));
  }
  return true;
}

/** Runs each modifier's `update` or `finish` on the pose. */
export function runModifiers(parts: readonly Part[], hook: 'update' | 'finish', pose: Pose): void {
  for (let i = 0; i < parts.length; i++) {
    const part = parts[i];
    beginStage(pose);
    try {
      part.definition[hook]!(part.shot, pose, part.state, part.memory);
      if (!endStage(pose, part.shot.view.up)) part.report();
    } catch (error) {
      undoStage(pose);
      part.report(error);
    }
  }
}
