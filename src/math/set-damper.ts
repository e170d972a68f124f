import type { Damper } from './damping';

const frame = { dt: 0, snap: false };

/** Prepares `damper` for `dt` seconds at this half-life. */
export function setDamper(
  damper: Damper,
  halfLife: number,
  dt: number,
  snap: boolean = false
): Damper {
  damper.halfLife = halfLife;
  frame.dt = dt;
  frame.snap = snap;
  return damper.prepare(frame);
}
