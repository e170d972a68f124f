import { Quaternion } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import { readHeading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { readCameraPose } from '../../math/place-camera';
import { createPose } from '../../math/pose';
import { springRate, stepSpring } from '../../math/spring';
import { unseenAngle } from '../../math/unseen';
import { callPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { Resume, View } from '../state/view';
import { modifiersOf } from '../state/view-queries';

/** Seconds for half the way back after a pause, if the view's rig has no `halfLife`. */
const RESUME_HALF_LIFE = 0.11;

const part = new Quaternion();

function sleepShot(view: View, shot: Shot): void {
  if (shot.rig) callPart(shot.rig, 'sleep');
  if (shot.isAlive) for (const part of modifiersOf(view, shot).all) callPart(part, 'sleep');
}

/** Tells the shots that this frame did not update, and that the last one did. */
export function sleepIdleShots(view: View): void {
  const { awakeShots } = view;
  for (let i = awakeShots.length - 1; i >= 0; i--) {
    if (awakeShots[i].frame !== view.frame) sleepShot(view, awakeShots.splice(i, 1)[0]);
  }
}

/** Stops every move. The next frame that runs eases from wherever the camera then is. */
export function pauseView(view: View): void {
  view.wasPaused = true;
  while (view.awakeShots.length > 0) sleepShot(view, view.awakeShots.pop()!);
}

export function beginResume(view: View, camera: ViewCamera): void {
  view.wasPaused = false;
  // In a headset the camera is the head, which is no place to set out from.
  view.resume = view.link.isInHeadset
    ? null
    : readCameraPose(camera, { ...createPose(), gap: 1, speed: 0, turn: null });
  view.link.mustWrite = true;
  // A gap in the count tells shots and trackers that what they remember is old.
  view.frame++;
}

/** The yaw is kept apart, so that a level camera stays level, even when it looks straight down. */
function turnTo(rotation: Quaternion, { work, up, upRotation }: View): Resume['turn'] {
  const yawOf = (of: Quaternion): number => readHeading(of, upRotation, { yaw: 0, pitch: 0 }).yaw;
  const yaw = wrapAngle(yawOf(rotation) - yawOf(work.rotation));
  const rest = new Quaternion().setFromAxisAngle(up, yaw).multiply(work.rotation);
  return { yaw, rest: rest.conjugate().multiply(rotation) };
}

/** Pulls the view's pose back toward where the camera was left during a pause, by less each frame. */
export function easeFromPause(view: View): void {
  const { resume, shot, work, up } = view;
  if (!resume) return;
  const halfLife = (shot.rig?.options.halfLife as number | undefined) ?? RESUME_HALF_LIFE;
  const weight = stepSpring(
    resume,
    shot.mustSnap ? Infinity : springRate(halfLife),
    view.realDt
  ).gap;
  const { yaw, rest } = (resume.turn ??= turnTo(resume.rotation, view))!;
  const size = view.orthoSize || work.position.distanceTo(work.lookAt ?? work.position);
  const way =
    2 * Math.PI + work.position.distanceTo(resume.position) / Math.max(size, work.near, 1e-9);
  if (weight * way < unseenAngle(view.viewport.height, work.fovY, work.zoom)) {
    return void (view.resume = null);
  }
  work.position.lerp(resume.position, weight);
  work.rotation.premultiply(part.setFromAxisAngle(up, yaw * weight));
  work.rotation.multiply(part.identity().slerp(rest, weight));
}
