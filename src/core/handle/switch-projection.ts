import { Vector3 } from 'three';
import { keepShotSize } from '../../orbit/orbit-projection';
import { readLook } from '../frame/morph';
import { readCamera } from '../frame/read-camera';
import type { Look } from '../state/camera-link';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { isMotionReduced } from '../state/view-queries';
import { tryOrbit } from './orbit-commands';

/** The jumps in zoom and radius cancel the change of lens, so the shot's smoothing must not ease them. */
function switchShot(view: View, shot: Shot, formerOrthoSize: number): void {
  const { lens, smoothing, pose } = shot;
  const zoom = tryOrbit({ view, shot }, (orbit) => {
    const radius = orbit.radius.value;
    keepShotSize(orbit, formerOrthoSize, Math.tan(shot.ctx.fovY / 2));
    const jump = new Vector3(0, 0, orbit.radius.value - radius).applyQuaternion(pose.rotation);
    smoothing?.smoothed.position.add(jump);
    smoothing?.lastGoal.position.add(jump);
    return orbit.zoom.value;
  });
  if (lens) lens.zoom = zoom ?? view.link.ownLens.zoom;
  shot.hasStepped = true;
}

/** Carries the picture over to a camera of the other kind, which the view has just been given. */
export function switchProjection(view: View, formerOrthoSize: number, duration: number): void {
  const camera = readCamera(view);
  if (!camera || !view.hasPose) return;
  const look = readLook(view, formerOrthoSize, {} as Look);
  const isZoomGiven = view.shot.rig?.options.zoom !== undefined;
  if (view.orthoSize > 0 && !isZoomGiven) {
    // For the shots that have no orbit.
    camera.zoom = view.orthoSize / look.height;
    camera.updateProjectionMatrix();
  }
  readCamera(view);
  for (const shot of [view.shot, ...view.shots]) switchShot(view, shot, formerOrthoSize);
  const from = view.morph?.now ?? look;
  const isCut = duration === 0 || isMotionReduced(view);
  view.morph = isCut ? null : { from, now: { ...from }, growth: 0, elapsed: 0, duration };
  view.mustStep = true;
}
