import { Vector3 } from 'three';
import { Damper } from '../../math/damping';

/** Below this, in units or radians a second, a gap is closed, so that rest is real. */
const SETTLED = 1e-4;

/** A velocity that eases toward a goal, and the exact distance that it covers meanwhile. */
export class Motion {
  readonly velocity = new Vector3();
  /** How far it went in the last `advance`. */
  readonly travel = new Vector3();
  private readonly damper = new Damper();

  get isMoving(): boolean {
    const { x, y, z } = this.velocity;
    return x !== 0 || y !== 0 || z !== 0;
  }

  advance(goal: Vector3, frame: { dt: number; snap: boolean; halfLife: number }): Vector3 {
    const { velocity, travel, damper } = this;
    damper.halfLife = frame.halfLife;
    const { kept, lag } = damper.prepare(frame);
    const x = velocity.x - goal.x;
    const y = velocity.y - goal.y;
    const z = velocity.z - goal.z;
    const left = (x * x + y * y + z * z) * kept * kept < SETTLED * SETTLED ? 0 : kept;
    // `lag` is also the mean, over the frame, of the share of the gap that is left.
    travel.x = (goal.x + x * lag) * frame.dt;
    travel.y = (goal.y + y * lag) * frame.dt;
    travel.z = (goal.z + z * lag) * frame.dt;
    velocity.x = goal.x + x * left;
    velocity.y = goal.y + y * left;
    velocity.z = goal.z + z * left;
    return travel;
  }
}
