import { MathUtils } from 'three';
import type { Damper } from '../../math/damping';
import type { ScreenComposerOptions } from './composer-options';

/** In half views: far below a pixel. */
const TOLERANCE = 1e-6;

const beyond = (offset: number, limit: number): number =>
  offset - MathUtils.clamp(offset, -limit, limit);

/** Eases the subject along one axis of the screen. Lengths are in half views, right or up. */
export class ScreenAxis {
  /** How far outside the dead zone the last frame left the subject, lookahead included. */
  private excess = 0;

  /** `index` is 0 for across, 1 for up. */
  constructor(private readonly index: 0 | 1) {}

  /**
   * Takes the subject's `offset` from its screen point, and returns it eased toward the dead zone
   * and held within the hard limit. `lead` is how much further lookahead expects it to go.
   */
  ease(
    offset: number,
    lead: number,
    state: ScreenComposerOptions,
    { kept, lag }: Damper,
    isCut: boolean
  ): number {
    // A zone's full size in views is also its half size in half views.
    const dead = state.deadZone[this.index];
    const hard = Math.max(state.hardLimit[this.index], dead);
    const excess = beyond(offset + lead, dead);
    // `Damper`'s formula, for a subject that moved steadily from the last excess to this one.
    let left = this.excess * kept + (excess - this.excess) * lag;
    if (Math.abs(left) < TOLERANCE || (dead > 0 && left * excess <= 0)) left = 0;
    const eased = isCut ? 0 : MathUtils.clamp(offset - excess + left, -hard, hard);
    this.excess = beyond(eased + lead, dead);
    return eased;
  }
}
