import type { Stroke } from '../contract/camera-input';

/** Milliseconds before a release over which its speed is measured. */
const SPAN = 60;
/** CSS pixels a second under which a release is no flick. */
const LEAST_SPEED = 50;

/** Where a pointer was at an event's `timeStamp`. The events' clock does not depend on frames. */
export interface Sample {
  time: number;
  x: number;
  y: number;
}

/** Adds a sample, and forgets those that no speed will be measured from. */
export function extendTrail(trail: Sample[], sample: Sample): void {
  trail.push(sample);
  while (trail[1] && trail[1].time <= sample.time - SPAN) trail.shift();
}

/** The mean speed and place of some pointers, the first of which was released at `time`. */
export function measureFlick(
  trails: readonly Sample[][],
  time: number,
  grip: Stroke['grip']
): Stroke | null {
  const flick = { grip, dx: 0, dy: 0, x: 0, y: 0 };
  const count = trails.length;
  for (const trail of trails) {
    const end = trail[trail.length - 1];
    extendTrail(trail, { ...end, time });
    const [a, b = a] = trail;
    const share = Math.max((time - SPAN - a.time) / (b.time - a.time) || 0, 0);
    flick.dx += ((end.x - a.x - (b.x - a.x) * share) * 1000) / SPAN / count;
    flick.dy += ((end.y - a.y - (b.y - a.y) * share) * 1000) / SPAN / count;
    flick.x += end.x / count;
    flick.y += end.y / count;
  }
  return Math.hypot(flick.dx, flick.dy) >= LEAST_SPEED ? flick : null;
}

/** True if a finger that lifts at `time` does so together with one that lifted at `otherTime`. */
export function liftsTogether(time: number, otherTime: number): boolean {
  return time - otherTime <= SPAN;
}
