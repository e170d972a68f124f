import { Quaternion, Vector3 } from 'three';
import { frameOutline } from '../math/fit';
import { isCoverChanging, padWindow, type LensWindow } from '../math/lens-window';
import type { FitBy, FitShape } from './fit-shape';
import { startMove, type AxisGoal, type MoveOptions, type MoveResult } from './move';
import type { FittedModel, Orbit } from './orbit';
import { rotationAt } from './orbit-geometry';
import { focusGoals, reachOf } from './orbit-goals';
import { extendReach } from './orbit-limits';

/** How `fit` frames its subject, and how it gets there. */
export interface FitOptions extends MoveOptions {
  /** The fraction of the view left empty at each edge, from 0 to under 0.5. Default 0.1. */
  padding?: number;
  /** `'vertices'` is tightest, and `'sphere'` stays framed at any angle. Default `'box'`. */
  by?: FitBy;
}

/** Where an orbit stands to frame a shape. */
export interface Fit {
  model: FittedModel;
  focus: Vector3;
  /** How much it shows: the radius, or the inverse of an orthographic zoom. */
  scale: number;
}

/** Fits `shape` into `opening`, as seen from these angles. */
export function findFit(
  orbit: Orbit,
  shape: FitShape,
  opening: LensWindow,
  theta: number,
  phi: number,
  roll?: number
): Fit {
  const isOrthographic = orbit.frame.orthoSize > 0;
  const rotation = rotationAt(orbit, theta, phi, new Quaternion(), roll);
  const outline = shape(rotation);
  const { front, scale, aside } = frameOutline(outline, opening, isOrthographic);
  const distance = isOrthographic ? outline.size * 3 : scale;
  const offCenter = new Vector3(aside.x, aside.y, 0).add(orbit.options.shoulder);
  return {
    model: { size: outline.size, distance, gap: distance - front },
    focus: outline.center.sub(offCenter.applyQuaternion(rotation)),
    scale,
  };
}

export function moveToFit(orbit: Orbit, fit: Fit, options: MoveOptions): Promise<MoveResult> {
  const { model, focus, scale } = fit;
  orbit.model = model;
  extendReach(orbit, ...reachOf(model));
  const goals: AxisGoal[] = [[orbit.radius, model.distance], ...focusGoals(orbit, focus)];
  if (orbit.frame.orthoSize > 0) goals.push([orbit.zoom, 1 / scale]);
  return startMove(orbit, goals, options);
}

/** Frames `shape` from the angle that the orbit is heading for, in a lens of `fovY` radians. */
export function fitShape(
  orbit: Orbit,
  shape: FitShape,
  fovY: number,
  options: FitOptions
): Promise<MoveResult> {
  const { frame, theta, phi, zoom } = orbit;
  const window = frame.windowAt(fovY, frame.orthoSize > 0 ? 1 : zoom.goal);
  const opening = padWindow(window, options?.padding ?? 0.1, window.willCover);
  orbit.isFitAhead = isCoverChanging(window);
  return moveToFit(orbit, findFit(orbit, shape, opening, theta.goal, phi.goal), options);
}
