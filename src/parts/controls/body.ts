import { Quaternion, Vector3 } from 'three';
import type { Eyes, ShotContext } from '../../contract/context';
import type { ViewOptions } from '../../contract/view-options';
import type { Warp } from '../../contract/warp';
import { firstPersonRotation } from '../../math/pose';
import { isFiniteVector } from '../../math/vector';
import type { ControlsOptions } from './controls-options';
import type { Intent } from './intent';
import { Motion } from './motion';
import type { Scheme } from './scheme';

const angles = /* @__PURE__ */ new Vector3();
const goal = /* @__PURE__ */ new Vector3();
const heading = /* @__PURE__ */ new Quaternion();

function isZero({ x, y, z }: Vector3): boolean {
  return x === 0 && y === 0 && z === 0;
}

/** A world pose, and how an intent moves it by one scheme's rules. */
export class Body<Options extends ControlsOptions> {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** What the last step changed. */
  hasMoved = false;
  hasTurned = false;
  private readonly linear = new Motion();
  private readonly angular = new Motion();
  private readonly from = new Vector3();
  private readonly to = new Vector3();

  constructor(
    private readonly ctx: ShotContext,
    private readonly viewOptions: ViewOptions,
    private readonly options: Options,
    private readonly scheme: Scheme<Options>
  ) {}

  get isCoasting(): boolean {
    return this.linear.isMoving || this.angular.isMoving;
  }

  stop(): void {
    this.linear.velocity.set(0, 0, 0);
    this.angular.velocity.set(0, 0, 0);
  }

  warp(warp: Warp): void {
    warp.movePoint(this.position);
    this.rotation.premultiply(warp.rotation);
    this.linear.velocity.applyQuaternion(warp.rotation);
  }

  /** Runs one frame. With `eyes`, that first-person rig does the looking and gives the heading. */
  step(intent: Intent, eyes: Eyes | null): void {
    const { options, scheme, rotation } = this;
    const { view, realDt: dt } = this.ctx;
    this.hasTurned = false;
    if (!eyes) this.turn(angles.copy(intent.look), null);

    // It moves as it faces halfway through the frame, so a curve is the same at any frame rate.
    const half = this.angular.advance(intent.spin, options.halfLife, dt).multiplyScalar(0.5);
    this.turn(angles.copy(half), eyes);
    if (eyes) {
      firstPersonRotation(eyes.yaw, 0, heading).premultiply(view.upRotation);
    }
    if (!isZero(goal.copy(intent.move))) {
      scheme.orient(goal, eyes ? heading : rotation, options, view);
    }
    this.move(this.linear.advance(goal, options.halfLife, dt));
    this.turn(angles.copy(half), eyes);
  }

  private turn(by: Vector3, eyes: Eyes | null): void {
    const { options } = this;
    const { view } = this.ctx;
    if (isZero(by)) return;
    if (!eyes) {
      this.scheme.turn(this.rotation, by, options, view);
      this.hasTurned = true;
      // A view that reads the same pad has already handed its stick to the rig.
    } else if (eyes.enabled && this.viewOptions.gamepad !== options.gamepad) {
      eyes.yaw += by.y;
      eyes.pitch += eyes.invertY && !options.invertY ? -by.x : by.x;
    }
  }

  private move(travel: Vector3): void {
    const { position, from, to } = this;
    const { constrain, enabled } = this.options;
    to.addVectors(position, travel);
    if (constrain && (enabled || !isZero(travel))) {
      try {
        const result = constrain(from.copy(position), to);
        // An arrow function that only changes `to` may well return a number or a boolean.
        if (typeof (result as Vector3 | undefined)?.z === 'number') to.copy(result as Vector3);
        if (!isFiniteVector(to)) throw new Error('The point is not finite.');
      } catch (error) {
        this.ctx.warn('constrain threw or gave a bad point, so the step is skipped.', error);
        to.copy(position);
      }
    }
    this.hasMoved = !to.equals(position);
    position.copy(to);
  }
}
