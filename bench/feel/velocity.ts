import type { Vector3 } from 'three';

/** The largest change of velocity from one frame to the next, over the peak speed. */
export function velocityBreak(places: readonly Vector3[]) {
  const steps = places.slice(1).map((place, i) => place.clone().sub(places[i]));
  const changes = steps.slice(1).map((step, i) => step.distanceTo(steps[i]));
  return Math.max(...changes) / Math.max(...steps.map((step) => step.length()));
}
