// Most views are their own orbit and nothing else. A steady frame of one has no stage to run and
// no app code to guard against, so it takes this short way to the pose that the pipeline gives.
import type { ViewCamera } from '../../contract/entity-traits';
import type { Orbit } from '../orbit/orbit';
import { advanceOrbit, isOrbitAtRest } from '../orbit/orbit-solver';
import type { View } from './view';

/** The view's own orbit, if no stage or option would change its pose. */
export function bareOrbitOf(view: View): Orbit | null {
  const { shot, options } = view;
  const { orbit } = shot;
  const isBare =
    (view.director?.isIdle ?? true) &&
    !view.wasPaused &&
    view.resume === null &&
    view.override === null &&
    shot.modifiers.own.length + shot.behaviors.entries.length + shot.actions.entries.length === 0 &&
    options.positionHalfLife + options.rotationHalfLife === 0 &&
    (options.lookAt ?? options.fov ?? options.near ?? options.far) === undefined;
  return isBare && orbit?.model === null ? orbit : null;
}

/** True when the last frame was bare too, and no option, lens or camera has been set since. */
export function isSteady({ shot, pose, link }: View): boolean {
  return pose === shot.pose && !link.mustWrite && !shot.hasStepped && !shot.mustSnap;
}

/** One steady frame of a bare orbit. True if it changed the camera. */
export function stepBareOrbit(view: View, camera: ViewCamera, orbit: Orbit): boolean {
  const { shot, pose, link } = view;
  shot.snap = false;
  shot.frame = view.frame;
  shot.dt = view.dt;
  shot.target.read(shot.targetSource);
  let hasMoved = false;
  if (view.status.isMoving || !isOrbitAtRest(orbit)) {
    const { x, y, z } = pose.position;
    const hasTurned = advanceOrbit(orbit, pose);
    hasMoved = hasTurned || pose.position.x !== x || pose.position.y !== y || pose.position.z !== z;
  }
  link.writePlace(camera, pose, hasMoved);
  return (pose.zoom !== camera.zoom && link.writeLens(camera, pose)) || hasMoved;
}
