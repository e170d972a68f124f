import { type Box3, Quaternion, Vector3, type Layers, type Object3D, type Sphere } from 'three';
import { fail } from '../contract/check';
import { measureDrawn } from '../math/drawn-box';
import { frameOutline, outlineOfBox, outlineOfSphere, type Outline } from '../math/fit';
import { padWindow } from '../math/lens-window';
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

/** A subject's outline, for a camera that is turned by `rotation`. */
export type FitShape = (rotation: Quaternion) => Outline;

/** Measures `subject` as a camera on `layers` would draw it. Throws if there is nothing to show. */
export function shapeOf(subject: FitSubject, layers?: Layers): FitShape {
  const kind = subject as Partial<Object3D & Box3 & Sphere> | null;
  if (!kind?.isObject3D && !kind?.isBox3 && !kind?.isSphere) {
    fail('fit()', 'subject', subject, 'Pass an Object3D, a Box3 or a Sphere.');
  }
  let shape: FitShape;
  if ('isObject3D' in subject) {
    const boxFrom = measureDrawn(subject, layers);
    shape = (rotation) => outlineOfBox(boxFrom(rotation), rotation);
  } else if ('isBox3' in subject) shape = (rotation) => outlineOfBox(subject, rotation);
  else shape = () => outlineOfSphere(subject);
  const { center, size } = shape(new Quaternion());
  if (!(size > 0 && Number.isFinite(size + center.manhattanLength()))) {
    throw new Error(
      'fit() subject is empty or not finite. Wait until it has geometry with a size.'
    );
  }
  return shape;
}

/** Frames `shape` from the angle that the orbit is heading for, in a lens of `fovY` radians. */
export function fitShape(
  orbit: Orbit,
  shape: FitShape,
  fovY: number,
  options: FitOptions
): Promise<MoveResult> {
  const { frame } = orbit;
  const isOrthographic = frame.orthoSize > 0;
  const window = frame.windowAt(fovY, isOrthographic ? 1 : orbit.zoom.goal);
  const opening = padWindow(window, options?.padding ?? 0.1);
  const rotation = rotationAt(orbit, orbit.theta.goal, orbit.phi.goal, new Quaternion());
  const outline = shape(rotation);
  const { front, scale, aside } = frameOutline(outline, opening, isOrthographic);

  const distance = isOrthographic ? outline.size * 3 : scale;
  orbit.model = { size: outline.size, distance, gap: distance - front };
  extendReach(orbit, ...reachOf(orbit.model));
  const offCenter = new Vector3(aside.x, aside.y, 0).add(orbit.options.shoulder);
  const focus = outline.center.sub(offCenter.applyQuaternion(rotation));
  const goals: AxisGoal[] = [[orbit.radius, distance], ...focusGoals(orbit, focus)];
  if (isOrthographic) goals.push([orbit.zoom, 1 / scale]);
  return startMove(orbit, goals, options);
}
