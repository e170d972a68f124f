import type { ShotContext } from '../../contract/context';

/** Seconds in which a speed that the arm no longer has is half forgotten. */
const SPEED_HALF_LIFE = 0.2;
/** How many times as fast as the slowed game an arm may move, and still count as slowed with it. */
const LEEWAY = 2;

/**
 * The time in which foresight looks ahead. While an arm slows with the game it is the game's, so
 * that a wall is still expected when full speed returns. Once the arm outruns the game it is real.
 */
export class ForesightClock {
  /** Seconds that it counts for each real one. */
  rate = 1;
  /** World units a second, before the game slowed. */
  private fullSpeed = 0;
  private isSlowed = false;

  reset(): void {
    this.rate = 1;
    this.fullSpeed = 0;
    this.isSlowed = false;
  }

  /** `moved` is how far the faster end of the arm has come in this frame. */
  tick({ dt, realDt }: ShotContext, moved: number): void {
    if (dt < realDt) this.isSlowed &&= moved <= LEEWAY * this.fullSpeed * dt + 1e-9;
    else if (realDt > 0) {
      this.fullSpeed = Math.max(moved / realDt, this.fullSpeed * 2 ** (-realDt / SPEED_HALF_LIFE));
      this.isSlowed = true;
    }
    this.rate = this.isSlowed && dt < realDt ? dt / realDt : 1;
  }
}
