import { Vector3 } from 'three';

/** Nearer than this, a value arrives at its goal, so that the camera comes to a full rest. */
const ARRIVAL = 1e-5;

const gap = /* @__PURE__ */ new Vector3();
const travel = /* @__PURE__ */ new Vector3();

/**
 * Half-life smoothing in closed form, for a goal that moved at constant speed from `g0` to `g1`
 * during the frame: `x = g1 + (x − g0)·kept − (g1 − g0)·lag`. A plain lerp would trail a moving
 * goal by a distance that depends on the frame time, which shows as jitter.
 *
 * Set `halfLife`, call `prepare` once a frame, then damp any number of values.
 */
export class Damper {
  /** Seconds to close half the gap: 0 snaps, `Infinity` freezes. */
  halfLife = 0;
  /** The frame's length in time constants: `ln 2 · dt / halfLife`. */
  decay = Infinity;
  /** The share of a still gap that is left after the frame. */
  kept = 0;
  /** The share of the goal's own movement that is not yet followed after the frame. */
  lag = 0;

  prepare(frame: { readonly dt: number; readonly snap: boolean }): this {
    const decay =
      frame.snap || !(this.halfLife > 0) ? Infinity : (Math.LN2 * frame.dt) / this.halfLife;
    const closed = -Math.expm1(-decay);
    this.decay = decay;
    this.kept = 1 - closed;
    this.lag = decay > 0 ? closed / decay : 1;
    return this;
  }

  /** Eases `value` toward a goal that went from `from` to `to`. For a step, pass `to` twice. */
  dampVector(value: Vector3, from: Vector3, to: Vector3): Vector3 {
    const { kept, lag } = this;
    if (kept === 1) return value;
    gap.subVectors(value, from).multiplyScalar(kept);
    gap.addScaledVector(travel.subVectors(to, from), -lag);
    return gap.length() < ARRIVAL ? value.copy(to) : value.addVectors(to, gap);
  }
}

/** `Damper.dampVector` for one number. */
export function dampNumber(value: number, from: number, to: number, { kept, lag }: Damper): number {
  if (kept === 1) return value;
  const left = (value - from) * kept - (to - from) * lag;
  return Math.abs(left) < ARRIVAL ? to : to + left;
}
