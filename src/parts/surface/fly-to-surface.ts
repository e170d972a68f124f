import type { Vector3 } from 'three';
import { clampTo } from '../../orbit/axis';
import { startMove, type AxisGoal } from '../../orbit/move';
import type { Orbit } from '../../orbit/orbit';
import { focusGoals, placeGoals } from '../../orbit/orbit-goals';
import { extendReach } from '../../orbit/orbit-limits';
import { armOf, createEye, depthOf, eyeAt } from './orbit-eye';
import type { Surfaces } from './surfaces';

function isClear(surfaces: Surfaces, from: Vector3, to: Vector3): boolean {
  const way = to.clone().sub(from);
  // It stops just short, since `to` may be on a surface.
  return surfaces.cast(from, way, way.length() * 0.999) === Infinity;
}

function goalsFor(orbit: Orbit, surfaces: Surfaces, point: Vector3, near: number): AxisGoal[] {
  const { frame, zoom, radius, roll } = orbit;
  if (frame.orthoSize > 0) return [[zoom, zoom.value * 2], ...focusGoals(orbit, point)];
  const eye = eyeAt(orbit, 'value', createEye());
  const depth = depthOf(point, eye);
  const distance = Math.max(depth / 2, Math.min(4 * near, depth));
  if (distance > 0) extendReach(orbit, distance);
  const end = point.clone().add(armOf(orbit, clampTo(radius, distance), eye.rotation));
  if (isClear(surfaces, eye.position, end) && isClear(surfaces, end, point)) {
    return [[radius, distance], ...focusGoals(orbit, point)];
  }
  // The line of sight is known to be free, so it ends on that, turned to the point.
  end.lerpVectors(point, eye.position, distance / depth);
  return placeGoals(orbit, end, point).filter(([axis]) => axis !== roll);
}

/** Moves the focus to a point on a surface, and shows that twice as large. */
export function flyToSurface(orbit: Orbit, surfaces: Surfaces, point: Vector3, near: number): void {
  void startMove(orbit, goalsFor(orbit, surfaces, point, near), {});
}
