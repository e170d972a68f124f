import { Quaternion, Vector3, type Euler, type Object3D, type QuaternionLike } from 'three';
import type { TrackedTarget } from '../../contract/context';
import { readTurn } from '../../math/rotation';
import { readWorldTurn } from '../../math/world-turn';
import type { Spring } from '../../math/spring';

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
      if (lengthSq > 1e-12 && lengthSq < Infinity) this.lastRotation.copy(turn).normalize();
    }
    return this.lastRotation;
  }

  /** Names what `rotation` is to be read from. */
  turnBy(turnedBy: Object3D | Euler | QuaternionLike | undefined): void {
    this.#turnedBy = turnedBy;
  }
}
