import type { Vector3 } from 'three';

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
    if (decay === this.decay) return this;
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
    const x = (value.x - from.x) * kept - (to.x - from.x) * lag;
    const y = (value.y - from.y) * kept - (to.y - from.y) * lag;
    const z = (value.z - from.z) * kept - (to.z - from.z) * lag;
    // Within 0.00001 units it arrives, so that rest is real.
    if (x * x + y * y + z * z < 1e-10) return value.copy(to);
    value.x = to.x + x;
    value.y = to.y + y;
    value.z = to.z + z;
    return value;
  }
}
