// What becomes of the app's own writes to the camera's place and to a handle's `target`.
import type { OfferedOrbit } from '../../contract/define-part';
import { warnOnce } from '../../contract/warn-once';
import { HAS_ENV } from '../../math/has-env';
import { readCameraPose } from '../../math/place-camera';
import { createPose } from '../../math/pose';
import { isFiniteVector } from '../../math/vector';
import type { Orbit } from '../../orbit/orbit';
import { jumpToCamera } from '../../orbit/orbit-goals';
import { startOrbit } from '../../orbit/orbit-start';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { nameOf, wake } from '../state/view-queries';
import { readCamera } from './read-camera';
import { canMove, givenTargetOf } from './read-targets';
import { readUp } from './up';

const found = createPose();

/** Runs `command` on the orbit that a shot's rig offers. Undefined if it offers none. */
export function tryOrbit<Result>(
  { view, shot: { rig } }: { view: View; shot: Shot },
  command: (orbit: Orbit) => Result
): Result | undefined {
  if (!rig?.definition.withOrbit) return undefined;
  readCamera(view);
  readUp(view);
  const run = command as (orbit: OfferedOrbit) => Result;
  return rig.definition.withOrbit(rig.ctx, rig.options, rig.memory, run);
}

/**
 * Takes the camera's position and the handle's `target` into a shot's orbit. False if they hold
 * nothing new, and undefined if it has no orbit.
 */
export function adoptPlace(view: View, shot: Shot): boolean | undefined {
  return tryOrbit({ view, shot }, (orbit) => {
    const { camera, link, pose } = view;
    const { target, focus } = startOrbit(orbit);
    if (!camera) return false;
    // In a headset the camera is the head, which is nobody's write.
    const { position } = link.isInHeadset ? pose : readCameraPose(camera, found);
    // Code written for OrbitControls calls `update()` in every frame, and that must not stop the easing.
    const isMoved = isAway(view, orbit.radius.value);
    if (!isMoved && target.equals(focus)) return false;
    // Only the target was written, so what collision did to the camera must not become the orbit's.
    if (!isMoved && shot === view.live && !view.stack.running) found.position.sub(shot.correction);
    if (Number.isFinite(position.lengthSq() + target.lengthSq())) {
      jumpToCamera(orbit, link.isInHeadset ? pose : found, target.clone());
    } else shot.ctx.warn('update() found a camera or target that is not finite, and ignored it.');
    target.copy(focus);
    link.placed.position.copy(camera.position);
    return (link.mustWrite = view.mustStep = shot.hasStepped = true);
  });
}

/** True if `found` is further from the view's last pose than rounding explains. */
function isAway({ link, pose, hasPose }: View, size: number): boolean {
  const slack = 1e-9 * (size + pose.position.length());
  return !link.isInHeadset && !(hasPose && found.position.distanceTo(pose.position) <= slack);
}

/** Adopts what the app has written since the last frame, or else has it put back. */
export function takeOutsideWrites(view: View): void {
  const { camera, link, live } = view;
  if (!camera || view.isStepping || view.wasPaused || view.options.paused) return;
  const { writer, position } = link.placed;
  // What another view wrote is not the app's doing, and once that view has gone it is of no use.
  if (!writer) link.mustWrite = true;
  if (writer !== link) return;
  const { x, y, z, w } = camera.quaternion;
  if (!Number.isFinite(x + y + z + w)) {
    camera.quaternion.identity();
    link.mustWrite = view.mustStep = true;
  }
  const isMoved = !link.isInHeadset && !camera.position.equals(position);
  const shot = isTargetWritten(view, view.shot) ? view.shot : live;
  const isAimed = isTargetWritten(view, shot);
  if (!isMoved && !isAimed) return;

  const isFinite = isFiniteVector(camera.position);
  const isFixed = !canMove(givenTargetOf(view, live), live.target) && !view.override;
  const lent = link.lentOrbits.get(shot);
  const canAdopt = isFixed && shot === live && isFinite && (!lent || isFiniteVector(lent.target));
  const isTaken = canAdopt && adoptPlace(view, live) !== undefined;
  if (HAS_ENV && process.env.NODE_ENV !== 'production' && !isTaken) {
    readCameraPose(camera, found);
    if (isAimed || isAway(view, 1)) {
      warnOnce(
        view,
        `Outside code wrote to the camera's position or the handle's target, and the view "${nameOf(view)}" put it back. Set \`paused\` while you animate the camera. To move an orbit that follows a target, call update() after the write.`
      );
    }
  }
  lent?.target.copy(lent.focus);
  position.copy(camera.position);
  link.mustWrite = view.mustStep = true;
  wake(view);
}

function isTargetWritten({ link }: View, shot: Shot): boolean {
  const orbit = link.lentOrbits.get(shot);
  return !!orbit && !orbit.target.equals(orbit.focus);
}
