import type { Damper } from '../../math/damping';
import type { ScreenComposerOptions } from './composer';

/** In half views: far below a pixel. */
const TOLERANCE = 1e-6;

/** The subject's place along one axis of the screen, in half views: −1 to 1, right or up. */
export class ScreenAxis {
  /** Where the subject is. `compose` moves it to where it should be. */
  place = NaN;
  /** How far lookahead puts the subject's future from `place`. */
  lead = NaN;
  /** The share of the way from the zones' centre that `compose` left. */
  remainder = NaN;
  /** How far outside the dead zone the last frame left the future. */
  excess = 0;

  constructor(
    /** 0 for across, 1 for up. */
    private readonly index: 0 | 1
  ) {}

  /** Eases `place` into the dead zone and holds it within the hard limit. True if it changed. */
  compose(state: ScreenComposerOptions, { kept, lag }: Damper, isCut: boolean): boolean {
    const { index, lead } = this;
    // Full sizes in views are half sizes in half views.
    const dead = state.deadZone[index];
    const hard = Math.max(state.hardLimit[index], dead);
    const center = (2 * state.screen[index] - 1) * (1 - 2 * index);
    const offset = this.place - center;
    const future = offset + lead;
    const excess = future - Math.min(Math.max(future, -dead), dead);
    // `Damper`'s formula, for a subject that moved steadily from the last excess to this one.
    let left = this.excess * kept + (excess - this.excess) * lag;
    if (Math.abs(left) < TOLERANCE || (dead > 0 && left * excess <= 0)) left = 0;
    const next = isCut ? 0 : Math.min(Math.max(offset - excess + left, -hard), hard);
    this.excess = next + lead - Math.min(Math.max(next + lead, -dead), dead);
    this.remainder = Math.abs(next) < Math.abs(offset) ? Math.max(next / offset, 0) : 1;
    this.place = center + next;
    return isCut || Math.abs(next - offset) > 1e-9;
  }
}
