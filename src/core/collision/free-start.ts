import { FrontSide, Vector3, type Material } from 'three';
import { approachTriangle, Probe, sweepTriangle } from '../../math/sweep-triangle';
import type { ColliderSet } from './collider-set';

/** The clearance kept from a surface, as a share of the radius, so that rounding never decides. */
export const SKIN = 1e-4;

const near = new Probe();
const pivot = new Vector3();
const end = new Vector3();
const surface = new Vector3();

/**
 * Moves the start of a probe out of whatever it overlaps, such as the floor under a player's feet.
 * Skipping those triangles instead would let the camera through a wall that the player leans on.
 * Where there is no room for the sphere, it shrinks until there is.
 */
export function freeStart(colliders: ColliderSet, probe: Probe, up: Vector3): void {
  const { origin } = probe;
  const { away, face } = near;
  pivot.copy(origin);
  for (let attempt = 0; attempt < 12; attempt++) {
    probe.getEnd(end);
    near.origin.copy(pivot);
    for (let push = 0; push < 8; push++) {
      near.length = 0;
      near.radius = probe.radius * (1 + SKIN);
      const part = colliders.query(near, approachTriangle);
      if (!part) {
        if (push === 0) return;
        // A push off one wall must not have gone through another.
        near.aimAt(surface);
        near.radius = probe.radius * SKIN;
        if (colliders.query(near, sweepTriangle)) break;
        origin.copy(near.origin);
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
        (distance < probe.radius / 20 ||
          (rise > 0 && ((part.mesh.material as Material).side ?? FrontSide) === FrontSide));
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
    }
    probe.radius *= 0.75;
  }
}
