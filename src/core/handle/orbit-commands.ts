import type { OfferedOrbit } from '../../contract/define-part';
import { readCameraPose } from '../../math/place-camera';
import { createPose } from '../../math/pose';
import { checkMove, isCut, type FlightOptions, type MoveResult } from '../../orbit/move';
import type { Orbit } from '../../orbit/orbit';
import { jumpToCamera } from '../../orbit/orbit-goals';
import { startOrbit } from '../../orbit/orbit-start';
import { readCamera } from '../frame/read-camera';
import { stepView } from '../frame/step-view';
import type { BoundShot } from '../state/runtime';
import { nameOf, noteAwake, wake } from '../state/view-queries';

/** Runs `command` on the orbit that a shot's rig offers. Undefined if it offers none. */
export function tryOrbit<Result>(
  { view, shot: { rig } }: BoundShot,
  command: (orbit: Orbit) => Result
): Result | undefined {
  if (!rig?.definition.withOrbit) return undefined;
  readCamera(view);
  const run = command as (orbit: OfferedOrbit) => Result;
  return rig.definition.withOrbit(rig.ctx, rig.options, rig.memory, run);
}

/** As `tryOrbit`, but it throws, naming `owner`, if there is no orbit. */
export function withOrbit<Result>(
  bound: BoundShot,
  owner: string,
  command: (orbit: Orbit) => Result
): Result {
  const { view, shot } = bound;
  if (!shot.rig?.definition.withOrbit) {
    const name = nameOf(view, shot);
    throw new Error(`${owner} needs an orbit, and the shot "${name}" has no <OrbitRig>.`);
  }
  return tryOrbit(bound, command)!;
}

/** Checks the options, then starts a move, unless the camera is paused or gone. */
export function move(
  bound: BoundShot,
  owner: string,
  options: FlightOptions,
  start: (orbit: Orbit) => Promise<MoveResult>
): Promise<MoveResult> {
  const { view, shot } = bound;
  checkMove(owner, options);
  if (!shot.isAlive || view.options.paused) return Promise.resolve('interrupted');
  const result = withOrbit(bound, owner, (orbit) => {
    if (isCut(orbit, options)) view.mustStep = shot.hasStepped = true;
    else noteAwake(view, shot);
    return start(startOrbit(orbit));
  });
  wake(view);
  return result;
}

/** Takes the camera's position and the handle's `target` as outside code has left them. */
export function adoptCamera(bound: BoundShot): void {
  const { view, shot } = bound;
  const isAdopted = tryOrbit(bound, (orbit) => {
    const point = startOrbit(orbit).target.clone();
    if (!view.camera) return false;
    const pose = readCameraPose(view.camera, createPose());
    // Code written for OrbitControls calls this in every frame, and that must not stop the easing.
    const slack = 1e-9 * (orbit.radius.value + pose.position.length());
    const hasMoved = !view.hasPose || pose.position.distanceTo(view.pose.position) > slack;
    if (!hasMoved && point.equals(orbit.focus)) return false;
    if (Number.isFinite(pose.position.lengthSq() + point.lengthSq()))
      jumpToCamera(orbit, pose, point);
    else {
      orbit.target.copy(orbit.focus);
      shot.ctx.warn('update() found a camera or target that is not finite, and ignored it.');
    }
    return true;
  });
  if (!isAdopted) return;
  // Written now, so that a pose outside the limits is never drawn.
  view.link.mustWrite = view.mustStep = shot.hasStepped = true;
  if (view.isStepping) return;
  view.dt = 0;
  stepView(view);
  wake(view);
}
