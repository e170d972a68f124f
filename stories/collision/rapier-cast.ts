import type { useRapier } from '@react-three/rapier';
import type { CollisionCast } from 'koota-camera';

type Physics = Pick<ReturnType<typeof useRapier>, 'rapier' | 'world'>;

const NO_TURN = { x: 0, y: 0, z: 0, w: 1 };

/** Sweeps the camera through a Rapier world, past sensors and kinematic bodies such as a player. */
export function createRapierCast({ rapier, world }: Physics): CollisionCast {
  const ball = new rapier.Ball(1);
  const skipped =
    rapier.QueryFilterFlags.EXCLUDE_SENSORS | rapier.QueryFilterFlags.EXCLUDE_KINEMATIC;
  return (origin, direction, radius, maxDistance) => {
    ball.radius = radius;
    // `false` lets the ball leave a floor that it starts in.
    const hit = world.castShape(origin, NO_TURN, direction, ball, 0, maxDistance, false, skipped);
    return hit && hit.time_of_impact;
  };
}
