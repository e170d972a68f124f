import { Quaternion, Vector3 } from 'three';
import { isFiniteVector } from '../math/vector';

/** A camera's place and lens as it passes through the pipeline, in world space. */
export interface ShotPose {
  /** World units. */
  position: Vector3;
  /** The camera looks down its own −Z. */
  rotation: Quaternion;
  /** The vertical field of view in radians; an orthographic camera ignores it. */
  fovY: number;
  /** The lens's zoom factor, as in three.js. */
  zoom: number;
  /** The near clip distance, in world units. */
  near: number;
  /** The far clip distance, in world units. */
  far: number;
  /** The point that the camera stays aimed at when a later stage moves it, or null. */
  lookAt: Vector3 | null;
  /** The point that collision sweeps out from, or null for a shot that it leaves alone. */
  pivot: Vector3 | null;
  /** Set it to say that this stage has aimed the camera itself. False as each stage begins. */
  isAimed?: boolean;
  /** A rig may set it to the direction, of length 1, that is up when the camera is aimed at `lookAt`. Default: the view's. */
  up?: Vector3;
  /** A rig may set it to the most that `positionHalfLife` leaves the camera behind, in world units. Default: no limit. */
  maxLag?: number;
}

/** A pose that owns its vectors, whatever a stage assigned in their place. */
export class Pose implements ShotPose {
  position = new Vector3();
  rotation = new Quaternion();
  fovY = Math.PI / 3;
  zoom = 1;
  near = 0.1;
  far = 1000;
  lookAt: Vector3 | null = null;
  pivot: Vector3 | null = null;
  isAimed = false;
  up: Vector3 | undefined = undefined;
  maxLag: number | undefined = undefined;
  readonly #position = this.position;
  readonly #rotation = this.rotation;
  readonly #lookAt = new Vector3();
  readonly #pivot = new Vector3();

  /** A stage may return a fresh object with only some fields; the others are kept. */
  copy(source: Partial<ShotPose>): this {
    this.position = source.position ?? this.position;
    this.rotation = source.rotation ?? this.rotation;
    this.fovY = source.fovY ?? this.fovY;
    this.zoom = source.zoom ?? this.zoom;
    this.near = source.near ?? this.near;
    this.far = source.far ?? this.far;
    if (source.lookAt !== undefined) this.lookAt = source.lookAt;
    if (source.pivot !== undefined) this.pivot = source.pivot;
    return this.own();
  }

  /** Copies borrowed points, so that a later stage may change them in place. */
  own(): this {
    if (this.position !== this.#position) this.position = this.#position.copy(this.position);
    if (this.rotation !== this.#rotation) this.rotation = this.#rotation.copy(this.rotation);
    if (this.lookAt) this.lookAt = this.#lookAt.copy(this.lookAt);
    if (this.pivot) this.pivot = this.#pivot.copy(this.pivot);
    return this;
  }

  /** True when a camera could be set to it. */
  isValid(): boolean {
    const { position, lookAt, pivot } = this;
    // `lengthSq` would box its result.
    const { x, y, z, w } = this.rotation;
    return (
      Number.isFinite(position.x + position.y + position.z + this.zoom + this.near) &&
      Math.abs(x * x + y * y + z * z + w * w - 1) < 0.5 &&
      this.fovY > 0 &&
      this.fovY < Math.PI &&
      this.zoom > 0 &&
      this.far > this.near &&
      (lookAt === null || isFiniteVector(lookAt)) &&
      (pivot === null || isFiniteVector(pivot))
    );
  }
}
