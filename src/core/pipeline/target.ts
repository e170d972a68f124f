import type { Entity } from 'koota';
import { Quaternion, Vector3, type Object3D, type QuaternionLike } from 'three';
import type { Place, Target, TrackedTarget } from '../../contract/context';
import { isPointLike } from '../../contract/target';
import { isFiniteVector } from '../../math/vector';
import { EntityPlace, readPoint } from './entity-place';
import type { Shot } from './shot';

const reading = new Vector3();
const scale = new Vector3();
const turn = new Quaternion();

/** Reads a target of any kind each frame, and keeps its last good pose. */
export class TargetTracker implements TrackedTarget {
  readonly position = new Vector3();
  readonly previous = new Vector3();
  found = false;
  isPresent = false;
  source: unknown = null;
  /** True unless the target is a point that has never moved by itself. */
  isMobile = false;
  /** True when the target was found or replaced in this frame. */
  hasJumped = false;
  readonly #rotation = new Quaternion();
  readonly #shot: Shot;
  #turnedBy: Object3D | QuaternionLike | undefined;
  #frame = -2;
  readonly #entity: EntityPlace;

  constructor(shot: Shot) {
    this.#shot = shot;
    this.#entity = new EntityPlace(shot.view);
  }

  /** Worked out on demand: most rigs never ask, and it costs more than the position. */
  get rotation(): Quaternion {
    const turnedBy = this.#turnedBy;
    if (turnedBy) {
      this.#turnedBy = undefined;
      if ('matrixWorld' in turnedBy) turnedBy.matrixWorld.decompose(reading, turn, scale);
      else turn.copy(turnedBy);
      const lengthSq = turn.lengthSq();
      if (lengthSq > 1e-12 && lengthSq < Infinity) this.#rotation.copy(turn).normalize();
    }
    return this.#rotation;
  }

  /** Reads `target` as it stands now; true if it is there. */
  read(target: Target): boolean {
    const shot = this.#shot;
    const frame = shot.view.frame;
    if (frame !== this.#frame) {
      this.hasJumped = frame !== this.#frame + 1;
      this.#frame = frame;
      this.previous.copy(this.position);
    }
    const wasPresent = this.isPresent;
    this.isPresent = false;
    if (target === undefined || target === null) return (this.isMobile = false);
    let place: Place;
    try {
      place = typeof target === 'number' ? this.locateEntity(target) : this.locate(target);
    } catch (error) {
      shot.warn('Reading a target threw, so the camera holds its last good focus.', error);
    }
    if (place === undefined) return false;
    if (!isFiniteVector(reading)) {
      shot.warn('A target is not finite, so the camera holds its last good focus.');
      return false;
    }
    // A function may return a fresh point each frame, and it is still the same target.
    if (!wasPresent || (place !== this.source && (place === target || !isPointLike(place)))) {
      this.hasJumped = true;
    } else if (!this.isMobile) this.isMobile = !reading.equals(this.position);
    this.source = place;
    this.position.copy(reading);
    if (this.hasJumped) this.previous.copy(reading);
    return (this.found = this.isPresent = true);
  }

  /** Fills `reading`, and returns what `target` resolved to; undefined if it is not there. */
  private locate(target: NonNullable<Target>): Place {
    const given = typeof target === 'function' ? target() : target;
    const place = typeof given === 'object' && given && 'current' in given ? given.current : given;
    if (place !== target || !isPointLike(place)) this.isMobile = true;
    if (place === undefined || place === null) return;
    if (typeof place === 'number') return this.locateEntity(place);
    if ('isObject3D' in place) {
      place.updateWorldMatrix(true, false);
      reading.setFromMatrixPosition(place.matrixWorld);
      this.#turnedBy = place;
    } else if ('locate' in place) {
      if (!place.locate(this.#shot, reading, this)) return;
    } else if ('translation' in place) {
      this.#shot.warn(
        'A target is a Rapier body. Target an object inside the <RigidBody>, which moves smoothly.'
      );
      return;
    } else readPoint(place, reading);
    return place;
  }

  private locateEntity(entity: Entity): Place {
    const place = this.#entity;
    this.isMobile = true;
    if (!place.read(entity, reading)) return;
    this.#turnedBy = place.quaternion;
    return entity;
  }
}
