import { Vector3 } from 'three';
import { Damper } from '../../math/damping';
import { setDamper } from '../../math/set-damper';

/** Below this, in units or radians a second, a gap is closed, so that rest is real. */
const SETTLED = 1e-4;

const damper = /* @__PURE__ */ new Damper();

/** A velocity that eases toward a goal, and the exact distance that it covers meanwhile. */
export class Motion {
  readonly velocity = new Vector3();
  /** How far it went in the last `advance`. */
  readonly travel = new Vector3();

  get isMoving(): boolean {
    return this.velocity.lengthSq() > 0;
  }

  advance(goal: Vector3, halfLife: number, dt: number): Vector3 {
    const { kept, lag } = setDamper(damper, halfLife, dt);
    const gap = this.velocity.sub(goal);
    // `lag` is also the mean, over the frame, of the share of the gap that is left.
    this.travel.copy(goal).addScaledVector(gap, lag).multiplyScalar(dt);
    gap.multiplyScalar(gap.length() * kept < SETTLED ? 0 : kept).add(goal);
    return this.travel;
  }
}
