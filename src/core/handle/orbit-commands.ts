import { HAS_ENV } from '../../math/has-env';
import { clampTo } from '../../orbit/axis';
import { checkMove, isCut, type FlightOptions, type MoveResult } from '../../orbit/move';
import { LIMITED, type Orbit } from '../../orbit/orbit';
import { startOrbit } from '../../orbit/orbit-start';
import { adoptPlace, takeOutsideWrites, tryOrbit } from '../frame/outside-writes';
import { readCamera } from '../frame/read-camera';
import { stepView } from '../frame/step-view';
import type { BoundShot } from '../state/runtime';
import { nameOf, noteAwake, setClocks, wake } from '../state/view-queries';
import { warnOfMoveOptions } from './option-mistakes';

export { tryOrbit };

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
  options ??= {};
  checkMove(owner, options);
  if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfMoveOptions(view, owner, options);
  if (!shot.isAlive || view.options.paused) return Promise.resolve('interrupted');
  if (shot === view.live) view.steeredAt = -Infinity;
  // A move sets out from wherever the app has just put the camera.
  if (readCamera(view)) takeOutsideWrites(view);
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
  const isAdopted = adoptPlace(view, shot);
  const isLimited = view.link.limitFrame === view.frame && tryOrbit(bound, jumpIntoLimits);
  if (!isAdopted && !isLimited) return;
  // Written now, so that a pose outside the limits is never drawn.
  view.mustStep = shot.hasStepped = view.isAwake = true;
  if (view.isStepping) return;
  setClocks(view, 0);
  stepView(view);
  wake(view);
}

/** True if the orbit stood outside its limits. */
function jumpIntoLimits(orbit: Orbit): boolean {
  const outside = LIMITED.map((name) => orbit[name]).filter(
    (axis) => axis.value !== clampTo(axis, axis.value)
  );
  for (const axis of outside) {
    axis.value = clampTo(axis, axis.value);
    axis.goal = clampTo(axis, axis.goal);
  }
  return outside.length > 0;
}
