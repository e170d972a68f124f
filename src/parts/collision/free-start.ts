import { FrontSide, Vector3, type Material } from 'three';
import { approachTriangle, Probe, sweepTriangle } from '../../math/sweep-triangle';
import type { ColliderSet } from './collider-set';
import type { Part } from './watched-object';

/** The clearance kept from a surface, as a share of the radius, so that rounding never decides. */
export const SKIN = 1e-4;

const near = new Probe();
const trial = new Probe();
const pivot = new Vector3();
const end = new Vector3();
const surface = new Vector3();
const upward = new Vector3();

const isOneSided = ({ mesh }: Part): boolean =>
  ((mesh.material as Material).side ?? FrontSide) === FrontSide;

/** A sweep that passes down through the tops of floors, and along the seams between them. */
function sweepPastFloors(corners: Float64Array, probe: Probe): boolean {
  const { length, face, direction } = probe;
  if (!sweepTriangle(corners, probe)) return false;
  const rise = face.x * upward.x + face.y * upward.y + face.z * upward.z;
  const closing = face.x * direction.x + face.y * direction.y + face.z * direction.z;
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
  const part = colliders.query(near, sweepTriangle);
  if (!part || !isOneSided(part)) return !!part;
  near.length = length;
  return !!colliders.query(near, sweepPastFloors);
}

/** An approach to floors and ceilings alone. */
function approachLevel(corners: Float64Array, probe: Probe): boolean {
  const { face } = trial;
  trial.radius = probe.radius;
  if (!approachTriangle(corners, trial)) return false;
  const rise = face.x * upward.x + face.y * upward.y + face.z * upward.z;
  return Math.abs(rise) > 0.5 && approachTriangle(corners, probe);
}

/** What to leave next. The floor comes first, since rising from it clears all that lies on it. */
function findOverlap(colliders: ColliderSet, probe: Probe, isFirst: boolean): Part | null {
  near.length = 0;
  near.radius = probe.radius * (1 + SKIN);
  const part = colliders.query(near, approachTriangle);
  if (!part || !isFirst) return part;
  near.radius = probe.radius * (1 + SKIN);
  return colliders.query(near, approachLevel) ?? colliders.query(near, approachTriangle);
}

/** Raises a start as far again as a floor did, so that a kerb by the feet does not stop the arm. */
function clearKerbs(colliders: ColliderSet, probe: Probe): void {
  const { x, y, z } = near.origin;
  const rise = (x - pivot.x) * upward.x + (y - pivot.y) * upward.y + (z - pivot.z) * upward.z;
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
      const part = findOverlap(colliders, probe, push === 0);
      if (!part) {
        if (push === 0) return;
        if (hasCrossedWall(colliders, probe)) break;
        probe.origin.copy(near.origin);
        return probe.aimAt(end);
      }

      let distance = near.radius;
      const rise = face.x * up.x + face.y * up.y + face.z * up.z;
      const height = face.x * away.x + face.y * away.y + face.z * away.z;
      const isFloor = Math.abs(rise) > 0.5;
      // Feet sink a little into floors. Under a one-sided one is inside the ground, not a cellar.
      const isSunk =
        push === 0 &&
        isFloor &&
        height * Math.sign(rise) < -0.99 * distance &&
        (distance < probe.radius / 20 || (rise > 0 && isOneSided(part)));
      let scale = 1 / distance;
      if (isSunk || distance < probe.radius * SKIN) {
        away.copy(face);
        scale = isFloor ? Math.sign(rise) : 1;
        distance = height * scale;
      }
      const x = away.x * scale;
      const y = away.y * scale;
      const z = away.z * scale;
      const depth = probe.radius * (1 + 2 * SKIN) - distance;
      const at = near.origin;
      if (push === 0) {
        const clear = Math.max(0, probe.radius / 20 - distance);
        surface.x = at.x + x * clear;
        surface.y = at.y + y * clear;
        surface.z = at.z + z * clear;
      }
      at.x += x * depth;
      at.y += y * depth;
      at.z += z * depth;
      // An arm that runs along the surface is lifted whole, or it would be stopped at its start.
      const dip = (at.x - end.x) * x + (at.y - end.y) * y + (at.z - end.z) * z;
      const lift = Math.min(depth, Math.max(0, dip));
      end.x += x * lift;
      end.y += y * lift;
      end.z += z * lift;
      if (push === 0) clearKerbs(colliders, probe);
    }
    probe.radius *= 0.75;
  }
}
