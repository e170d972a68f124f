import { Vector3 } from 'three';
import type { ShotContext, TrackedTarget } from '../../contract/context';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import { Damper } from '../../math/damping';
import type { ScreenComposerOptions } from './composer-options';

const velocity = /* @__PURE__ */ new Vector3();

/** The subject's smoothed velocity. It is exact for steady motion, however uneven the frames. */
export class Lookahead {
  readonly velocity = new Vector3();
  private readonly damper = new Damper();

  update(ctx: ShotContext, subject: TrackedTarget, state: ScreenComposerOptions): Vector3 {
    const rate = ctx.snap || ctx.dt === 0 || state.lookahead === 0 ? 0 : 1 / ctx.dt;
    velocity.subVectors(subject.position, subject.previous).multiplyScalar(rate);
    this.damper.halfLife = state.lookaheadHalfLife;
    this.damper.prepare(ctx).dampVector(this.velocity, velocity, velocity);
    if (!this.velocity.equals(velocity)) keepAwakeUnlessPaused(ctx);
    return this.velocity;
  }
}
