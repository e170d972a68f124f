import { FrontSide, Vector3, type Material } from 'three';
import { approachTriangle, Probe, sweepTriangle } from '../../math/sweep-triangle';
import type { ColliderSet } from './collider-set';
import type { Solid } from './collider-set';

/** The clearance kept from a surface, as a share of the radius, so that rounding never decides. */
export const SKIN = 1e-4;

const near = new Probe();
const trial = new Probe();
const pivot = new Vector3();
const end = new Vector3();
const surface = new Vector3();
const upward = new Vector3();
const outward = new Vector3();
const gap = new Vector3();

const isOneSided = ({ mesh }: Solid): boolean =>
  ((mesh.material as Material).side ?? FrontSide) === FrontSide;

/** A sweep that passes down through the tops of floors, and along the seams between them. */
function sweepPastFloors(corners: Float64Array, probe: Probe): boolean {
  const { length, face, direction } = probe;
  if (!sweepTriangle(corners, probe)) return false;
  const rise = face.dot(upward);
  const closing = face.dot(direction);
  if (Math.abs(closing) > SKIN && (rise <= 0.5 || closing > 0)) return true;
  probe.length = length;
  return false;
}

/** Whether a push off one wall went through another. Rising out of a rug or a tile is allowed. */
function hasCrossedWall(colliders: ColliderSet, probe: Probe): boolean {
  near.radius = probe.radius * SKIN;
  near.aimAt(surface);
  // In a corner, `surface` may lie on the other wall.
  const length = (near.length = Math.max(0, near.length - probe.radius / 100));
  const solid = colliders.query(near, sweepTriangle);
  if (!solid || !isOneSided(solid)) return !!solid;
  near.length = length;
  return !!colliders.query(near, sweepPastFloors);
}

/** `approachTriangle`, for floors and ceilings only. */
function approachLevel(corners: Float64Array, probe: Probe): boolean {
  const { face } = trial;
  trial.radius = probe.radius;
  if (!approachTriangle(corners, trial)) return false;
  const rise = face.dot(upward);
  return Math.abs(rise) > 0.5 && approachTriangle(corners, probe);
}

/** The next overlap to push out of. The floor comes first, since rising from it clears all that lies on it. */
function findOverlap(colliders: ColliderSet, probe: Probe, isFirst: boolean): Solid | null {
  near.length = 0;
  near.radius = probe.radius * (1 + SKIN);
  const solid = colliders.query(near, approachTriangle);
  if (!solid || !isFirst) return solid;
  near.radius = probe.radius * (1 + SKIN);
  return colliders.query(near, approachLevel) ?? colliders.query(near, approachTriangle);
}

/** Doubles the lift that a floor gave the start, so that a kerb by the feet does not stop the arm. */
function clearKerbs(colliders: ColliderSet, probe: Probe): void {
  const rise = gap.subVectors(near.origin, pivot).dot(upward);
  if (rise <= 0) return;
  near.direction.copy(upward);
  near.radius = probe.radius * SKIN;
  near.length = 2 * rise + probe.radius;
  colliders.query(near, sweepTriangle);
  // Under a ceiling it takes half the headroom.
  near.length = Math.max(0, near.length - probe.radius) / 2;
  near.getEnd(near.origin);
}

/**
 * Moves the start of a probe out of whatever it overlaps, such as the floor under a player's feet.
 * Skipping those triangles instead would let the camera through a wall that the player leans on.
 * Where there is no room for the sphere, it shrinks until there is.
 */
export function freeStart(colliders: ColliderSet, probe: Probe, up: Vector3): void {
  const { away, face } = near;
  pivot.copy(probe.origin);
  upward.copy(up);
  for (let attempt = 0; attempt < 12; attempt++) {
    probe.getEnd(end);
    near.origin.copy(pivot);
    for (let push = 0; push < 8; push++) {
      const solid = findOverlap(colliders, probe, push === 0);
      if (!solid) {
        if (push === 0) return;
        if (hasCrossedWall(colliders, probe)) break;
        probe.origin.copy(near.origin);
        return probe.aimAt(end);
      }

      let distance = near.radius;
      const rise = face.dot(up);
      const height = face.dot(away);
      const isFloor = Math.abs(rise) > 0.5;
      // Feet sink a little into floors. Below a one-sided floor is solid ground, not a room.
      const isSunk =
        push === 0 &&
        isFloor &&
        height * Math.sign(rise) < -0.99 * distance &&
        (distance < probe.radius / 20 || (rise > 0 && isOneSided(solid)));
      let scale = 1 / distance;
      if (isSunk || distance < probe.radius * SKIN) {
        away.copy(face);
        scale = isFloor ? Math.sign(rise) : 1;
        distance = height * scale;
      }
      outward.copy(away).multiplyScalar(scale);
      if (push === 0) {
        const clearance = Math.max(0, probe.radius / 20 - distance);
        surface.copy(near.origin).addScaledVector(outward, clearance);
      }
      const depth = probe.radius * (1 + 2 * SKIN) - distance;
      near.origin.addScaledVector(outward, depth);
      // An arm that runs along the surface is lifted whole, or it would be stopped at its start.
      const dip = gap.subVectors(near.origin, end).dot(outward);
      end.addScaledVector(outward, Math.min(depth, Math.max(0, dip)));
      if (push === 0) clearKerbs(colliders, probe);
    }
    probe.radius *= 0.75;
  }
}
