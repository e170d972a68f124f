import { Quaternion, Vector3 } from 'three';
import type { Flight } from '../contract/context';
import { clampTo, type Axis, type Move } from './axis';
import type { Orbit } from './orbit';
import { rotationAt } from './orbit-geometry';
import { valueAt } from './path';

const rotation = new Quaternion();
const point = new Vector3();

/** One for each move, so that its identity tells flights apart. */
const flights = new WeakMap<Move, Flight>();

function createFlight(orbit: Orbit, move: Move): Flight {
  const { theta, phi, radius, shift, pan, options } = orbit;
  let weight = 0;
  const at = (axis: Axis): number =>
    axis.move === move ? clampTo(axis, valueAt(orbit, axis, weight)) : axis.goal;
  return {
    get progress(): number {
      return move.now.weight;
    },
    locate(progress, position, focus = point): Vector3 {
      weight = progress;
      focus.set(at(shift[0]) + at(pan[0]), at(shift[1]) + at(pan[1]), at(shift[2]) + at(pan[2]));
      focus.add(orbit.followed).add(orbit.offset);
      options.panBounds?.clampPoint(focus, focus);
      position.copy(orbit.shoulder).z += at(radius);
      return position
        .applyQuaternion(rotationAt(orbit, at(theta), at(phi), rotation, at(orbit.roll)))
        .add(focus);
    },
  };
}

/** The move that holds the orbit's focus, as parts are told of it. */
export function flightOf(orbit: Orbit): Flight | null {
  const { move } = orbit.shift[0];
  if (move && !flights.has(move)) flights.set(move, createFlight(orbit, move));
  return move && flights.get(move)!;
}
