import { Box3, Quaternion, type Object3D, type Sphere } from 'three';
import { fail } from '../contract/check';
import { measureBox, measureSphere } from '../math/fit';
import { startMove, type AxisGoal, type MoveOptions, type MoveResult } from './move';
import type { Orbit } from './orbit';
import { rotationAt } from './orbit-geometry';
import { focusGoals, reachOf } from './orbit-goals';
import { extendReach } from './orbit-limits';

/** How `fit` frames its subject, and how it gets there. */
export interface FitOptions extends MoveOptions {
  /** The fraction of the view left empty at each edge, from 0 to under 0.5. Default 0.1. */
  padding?: number;
}

export type FitSubject = Object3D | Box3 | Sphere;

/** The box or sphere round `subject`. Throws if there is nothing to show. */
export function shapeOf(subject: FitSubject): Box3 | Sphere {
  const kind = subject as Partial<Object3D & Box3 & Sphere> | null;
  if (!kind?.isObject3D && !kind?.isBox3 && !kind?.isSphere) {
    fail('fit()', 'subject', subject, 'Pass an Object3D, a Box3 or a Sphere.');
  }
  if ('isObject3D' in subject) subject.updateWorldMatrix(true, true);
  const shape = 'isObject3D' in subject ? new Box3().setFromObject(subject) : subject;
  const box = 'isBox3' in shape ? shape : shape.getBoundingBox(new Box3());
  const size = box.min.distanceTo(box.max);
  if (box.isEmpty() || !(size > 0 && size < Infinity)) {
    throw new Error(
      'fit() subject is empty or not finite. Wait until it has geometry with a size.'
    );
  }
  return shape;
}

/** Frames `shape` from the angle that the orbit is heading for, in a lens of `fovY` radians. */
export function fitShape(
  orbit: Orbit,
  shape: Box3 | Sphere,
  fovY: number,
  options: FitOptions
): Promise<MoveResult> {
  const { orthoSize, viewport } = orbit.frame;
  const halfHeight = orthoSize > 0 ? orthoSize : Math.tan(fovY / 2) / orbit.zoom.goal;
  const y = halfHeight * (1 - 2 * (options.padding ?? 0.1));
  const opening = { x: y * viewport.aspect, y };
  const rotation = rotationAt(orbit, orbit.theta.goal, orbit.phi.goal, new Quaternion());
  const seen =
    'isBox3' in shape ? measureBox(shape, rotation, opening) : measureSphere(shape, opening);

  // A line seen end on has no width, and the camera must still stay clear of it.
  const distance = orthoSize > 0 ? seen.size * 3 : Math.max(seen.distance, seen.front * 1.0001);
  orbit.model = { size: seen.size, distance, gap: distance - seen.front };
  extendReach(orbit, ...reachOf(orbit.model));
  const focus = seen.center.sub(orbit.options.shoulder.clone().applyQuaternion(rotation));
  const goals: AxisGoal[] = [[orbit.radius, distance], ...focusGoals(orbit, focus)];
  if (orthoSize > 0) goals.push([orbit.zoom, seen.zoom]);
  return startMove(orbit, goals, options);
}
