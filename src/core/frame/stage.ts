import { Quaternion } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { aim } from '../../math/aim';
import { reportPart, type Part } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';

const oldAim = new Quaternion();
const newAim = new Quaternion();

/** Remembers `pose` before one of a shot's stages changes it. */
export function beginStage({ beforeStage }: Shot, pose: Pose): void {
  beforeStage.copy(pose);
  pose.isAimed = false;
}

/**
 * Accepts a stage's work, or undoes it and returns false. A camera that was moved and not turned
 * is aimed again, keeping any roll or off-centre framing that it had.
 */
export function endStage(view: View, { beforeStage: before }: Shot, pose: Pose): boolean {
  if (!pose.own().isValid()) {
    pose.copy(before);
    return false;
  }
  const { position, rotation, lookAt, up = view.up } = pose;
  if (pose.isAimed || !rotation.equals(before.rotation)) rotation.normalize();
  else if (lookAt && !before.lookAt) aim(position, lookAt, up, rotation);
  else if (lookAt && !(position.equals(before.position) && lookAt.equals(before.lookAt!))) {
    aim(before.position, before.lookAt!, up, oldAim.copy(rotation));
    aim(position, lookAt, up, newAim.copy(oldAim));
    rotation.premultiply(newAim.multiply(oldAim.conjugate()));
  }
  return true;
}

type PoseHook = 'update' | 'finish';

export function runPart(view: View, shot: Shot, part: Part, hook: PoseHook, pose: Pose): void {
  const { snap } = shot;
  shot.snap ||= part.snapFrame === view.frame;
  try {
    part.definition[hook]!(part.ctx, pose, part.options, part.memory);
  } finally {
    shot.snap = snap;
  }
}

/** Runs each modifier as a stage of its own. */
export function runModifiers(
  view: View,
  shot: Shot,
  parts: readonly Part[],
  hook: PoseHook,
  pose: Pose
): void {
  for (let i = 0; i < parts.length; i++) {
    beginStage(shot, pose);
    try {
      runPart(view, shot, parts[i], hook, pose);
      if (!endStage(view, shot, pose)) reportPart(parts[i]);
    } catch (error) {
      pose.copy(shot.beforeStage);
      reportPart(parts[i], error);
    }
  }
}
