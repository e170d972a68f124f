import { Quaternion, Vector3, type Euler, type Object3D, type QuaternionLike } from 'three';
import type { ComputedTarget, TrackedTarget } from '../../contract/context';
import type { Warp } from '../../contract/warp';
import { readTurn } from '../../math/rotation';
import { readWorldTurn } from '../../math/world-turn';
import type { Spring } from '../../math/spring';

const NO_TURN = new Quaternion();

const turn = new Quaternion();

/** The memory of `retargetHalfLife`. */
export interface Retarget {
  /** From the target to where it is shown, and how fast that changes in a second. */
  readonly gap: Vector3;
  readonly speed: Vector3;
  /** From the new target's rotation to the old one's, and the share of that which is left. */
  readonly turn: Quaternion;
  readonly turnLeft: Spring;
  /** The target's own position and velocity, and the rotation that was shown. */
  readonly position: Vector3;
  readonly velocity: Vector3;
  readonly rotation: Quaternion;
  /** The length of the frame that swapped the target, until the next one has run. */
  swapSeconds: number;
  frame: number;
}

/** A target's last good pose. */
export class Tracker implements TrackedTarget {
  readonly position = new Vector3();
  readonly previous = new Vector3();
  found = false;
  isPresent = false;
  source: unknown = null;
  /** True unless the target is a point that has never moved by itself. */
  isMobile = false;
  /** True when the target was found or replaced in this frame. */
  hasJumped = false;
  /** The view's frame in which it was last read. */
  frame = -2;
  retarget: Retarget | null = null;
  /** Turns −Z into the way that the target faces. */
  forward = NO_TURN;
  /** Where it was before a warp, until it is next read. */
  warpedFrom: Vector3 | null = null;
  private readonly lastRotation = new Quaternion();
  /** The app's own object, which a snapshot must not copy. */
  #turnedBy: Object3D | Euler | QuaternionLike | undefined;

  /** Worked out on demand: most rigs never ask, and it costs more than the position. */
  get rotation(): Quaternion {
    const turnedBy = this.#turnedBy;
    if (turnedBy) {
      this.#turnedBy = undefined;
      if (!('isObject3D' in turnedBy)) readTurn(turnedBy, turn);
      else if (!readWorldTurn(turnedBy, turn)) return this.lastRotation;
      const lengthSq = turn.lengthSq();
      if (lengthSq > 1e-12 && lengthSq < Infinity) {
        this.lastRotation.multiplyQuaternions(turn.normalize(), this.forward);
      }
    }
    return this.lastRotation;
  }

  /** Moves all that it remembers, and what its target keeps for it. */
  warp(warp: Warp): void {
    const { retarget } = this;
    const { rotation } = warp;
    this.warpedFrom ??= this.position.clone();
    warp.movePoint(this.position);
    warp.movePoint(this.previous);
    // The object may have been turned already, so its rotation is not read now.
    this.lastRotation.premultiply(rotation);
    (this.source as Partial<ComputedTarget> | null)?.warp?.(this, warp);
    if (!retarget) return;
    const { gap, speed, velocity } = retarget;
    for (const vector of [gap, speed, velocity]) vector.applyQuaternion(rotation);
    warp.movePoint(retarget.position);
    retarget.rotation.premultiply(rotation);
    retarget.turn.premultiply(rotation).multiply(turn.copy(rotation).conjugate());
  }

  /** Names what `rotation` is to be read from. */
  turnBy(turnedBy: Object3D | Euler | QuaternionLike | undefined): void {
    this.#turnedBy = turnedBy;
  }
}
