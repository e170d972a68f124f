import type { ViewCamera } from '../../contract/entity-traits';
import { isLevel, level } from '../../math/aim';
import { Damper } from '../../math/damping';
import { readCameraPose } from '../../math/place-camera';
import { createPose } from '../../math/pose';
import { setDamper } from '../../math/set-damper';
import { callPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { modifiersOf } from '../state/view-queries';

/** Seconds for half the way back after a pause, if the view's rig has no `halfLife`. */
const RESUME_HALF_LIFE = 0.11;

const damper = new Damper();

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
    : readCameraPose(camera, { ...createPose(), weight: 1 });
  view.link.mustWrite = true;
  // A gap in the count tells shots and trackers that what they remember is old.
  view.frame++;
}

/** Pulls the view's pose back toward where the camera was left during a pause, by less each frame. */
export function easeFromPause(view: View): void {
  const { resume, shot, work, up } = view;
  if (!resume) return;
  const halfLife = (shot.rig?.options.halfLife as number | undefined) ?? RESUME_HALF_LIFE;
  resume.weight *= setDamper(damper, halfLife, view.dt, shot.mustSnap).kept;
  if (resume.weight < 1e-6) return void (view.resume = null);
  const staysLevel = isLevel(resume.rotation, up) && isLevel(work.rotation, up);
  work.position.lerp(resume.position, resume.weight);
  work.rotation.slerp(resume.rotation, resume.weight);
  if (staysLevel) level(work.rotation, up);
}
