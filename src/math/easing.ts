export const EASES = {
  linear: (t: number): number => t,
  easeIn: (t: number): number => t * t,
  easeOut: (t: number): number => t * (2 - t),
  easeInOut: (t: number): number => t * t * (3 - 2 * t),
};

/** The pace of a move or blend: a name, or a function from time (0–1) to progress (0–1). */
export type Ease = keyof typeof EASES | ((t: number) => number);

/** Progress through a timed change. Its numbers live in fields, which V8 does not box. */
export class Tween {
  elapsed = 0;
  /** The eased share of the change, set by `advance`. */
  weight = 0;

  constructor(
    public duration: number,
    private readonly ease: Ease
  ) {}

  /** Moves by the clock's `dt`, backward when `direction` is −1. */
  advance(clock: { readonly dt: number }, direction: 1 | -1 = 1): void {
    let elapsed = this.elapsed + clock.dt * direction;
    // Sixty sixtieths do not sum to exactly 1.
    if (elapsed > this.duration - 1e-9) elapsed = this.duration;
    else if (elapsed < 1e-9) elapsed = 0;
    this.elapsed = elapsed;
    const t = elapsed === this.duration ? 1 : elapsed / this.duration;
    this.weight = t;
    if (t === 0 || t === 1) return;
    const ease = this.ease;
    try {
      // One call site for each curve, so that each is inlined.
      if (ease === 'easeInOut') this.weight = EASES.easeInOut(t);
      else if (ease === 'easeIn') this.weight = EASES.easeIn(t);
      else if (ease === 'easeOut') this.weight = EASES.easeOut(t);
      else if (ease !== 'linear') this.weight = ease(t);
    } catch {
      // A broken curve falls back to linear, like one that returns NaN.
    }
    if (!Number.isFinite(this.weight)) this.weight = t;
  }
}
