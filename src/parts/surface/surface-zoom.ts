import { MathUtils, Ray, Vector3 } from 'three';
import type { ShotPose } from '../../contract/shot-pose';
import { createWindow } from '../../math/lens-window';
import { clampTo, readAxes, steerAxes } from '../../orbit/axis';
import type { Orbit } from '../../orbit/orbit';
import { keepShiftInBounds, pansOnGround } from '../../orbit/orbit-pan';
import { armOf, createEye, depthOf, eyeAt, focusAt, rayThrough, type Moment } from './orbit-eye';
import type { Surfaces } from './surfaces';

/** A zoom stops between these multiples of the near plane's distance from a surface. */
const NEAREST = 2;
const FARTHEST = 10;

const eye = /* @__PURE__ */ createEye();
const goal = /* @__PURE__ */ createEye();
const opening = /* @__PURE__ */ createWindow();
const sight = /* @__PURE__ */ new Ray();
const heading = /* @__PURE__ */ new Vector3();
const focus = /* @__PURE__ */ new Vector3();
const part = /* @__PURE__ */ new Vector3();

/** One step of zoom on a surface. */
export interface SurfaceZoom {
  readonly point: Vector3;
  /** The surface's normal there. */
  readonly face: Vector3;
  /** Its pixel, unless it is on the view axis. */
  x?: number;
  y?: number;
  /** The view in which it is at that pixel. */
  moment: Moment;
  /** What the distance is multiplied by. */
  factor: number;
  near: number;
  through: boolean;
}

/** The depth at which the near plane's corners are still clear of a surface along `heading`. */
function clearanceOf(orbit: Orbit, { face, near }: SurfaceZoom): number {
  const { x, y, halfWidth, halfHeight } = orbit.frame.windowAt(eye.fovY, eye.zoom, opening);
  const approach = face.dot(heading);
  part.copy(face).applyQuaternion(goal.rotation.copy(eye.rotation).conjugate());
  const corner = Math.abs(part.x * halfWidth) + Math.abs(part.y * halfHeight);
  const reach = (part.x * x + part.y * y - part.z) / approach + corner / Math.abs(approach);
  const { limits, defaultLimits, model } = orbit;
  const given = limits.radiusMin === defaultLimits.radiusMin ? 0 : orbit.radius.min;
  // After a fit the near plane shrinks with the radius, and so sets no end.
  const floor = (model?.size ?? 0) * 1e-4;
  return Math.max(near * MathUtils.clamp(1.5 * reach || 0, NEAREST, FARTHEST), given, floor);
}

/**
 * Sends a perspective camera along the ray to a point, by a share of the distance that is left.
 * Returns the depth at which it will have the point.
 */
export function zoomOnSurface(orbit: Orbit, zoom: SurfaceZoom): number {
  const { frame, radius, model } = orbit;
  const { point, moment, through } = zoom;
  const depth = depthOf(point, eyeAt(orbit, moment, eye));
  const left = depthOf(point, eyeAt(orbit, 'goal', goal, moment));
  const factor = Math.min(zoom.factor, radius.max / radius.goal);
  rayThrough(frame, frame.viewport, eye, zoom.x, zoom.y, sight.origin, heading);

  // Shares of the distance would never get through, so near the surface the pace is steady.
  const pace = through ? Math.max(FARTHEST * zoom.near, (model?.size ?? 0) / 50) : 0;
  let next = left + (factor - 1) * Math.max(left, pace);
  if (!through) next = Math.max(next, Math.min(clearanceOf(orbit, zoom), depth));
  if (!Number.isFinite(next)) return depth;
  sight.origin.addScaledVector(heading, depth - next);

  // The focus comes to the surface's depth, except on a map, where it stays on the ground.
  const scaled = radius.goal * (left > pace ? Math.max(next, pace) / left : Math.max(factor, 1));
  const isSeated = factor < 1 && !pansOnGround(orbit);
  placeCamera(orbit, clampTo(radius, isSeated ? Math.max(next, pace) : scaled));
  return next;
}

/** Sets the goals that put the camera at `sight.origin`, about `distance` from a focus in bounds. */
function placeCamera(orbit: Orbit, distance: number): void {
  const { radius, shift, options } = orbit;
  const { panBounds } = options;
  sight.origin.sub(armOf(orbit, 0, eye.rotation));
  sight.direction.set(0, 0, -1).applyQuaternion(eye.rotation);
  const isOutside = panBounds && !panBounds.containsPoint(sight.at(distance, focus));
  if (isOutside && sight.intersectBox(panBounds, focus)) {
    distance = clampTo(radius, focus.distanceTo(sight.origin));
  }
  radius.goal = distance;
  sight.at(distance, focus).sub(focusAt(orbit, 'goal', heading));
  focus.add(readAxes(shift, 'goal', heading));
  keepShiftInBounds(orbit, focus, readAxes(orbit.pan, 'goal', part));
  steerAxes(shift, focus.sub(heading), false);
}

/** Shortens a zoom that has yet to be shown, so that it stops before whatever lies in its way. */
export function stopShort(
  orbit: Orbit,
  surfaces: Surfaces,
  { near, far }: Readonly<ShotPose>
): void {
  const { position } = eyeAt(orbit, 'value', eye);
  const isBackward = depthOf(eyeAt(orbit, 'goal', goal, 'value').position, eye) < 0;
  const length = heading.subVectors(goal.position, position).length();
  const margin = NEAREST * near;
  if (length === 0) return;
  const way = surfaces.cast(position, heading, length + margin, isBackward ? 'either' : 'toward');
  if (way === Infinity) return;
  // Backing out through a wall that is not drawn from behind hides nothing, and is the way out.
  const reach = Math.min(far, 1e15) + length;
  if (isBackward && surfaces.cast(position, heading, reach, 'away') === Infinity) return;
  const share = Math.max(way - margin, 0) / length;
  for (const axis of [orbit.radius, ...orbit.shift, ...orbit.pan]) {
    if (axis.move) continue;
    axis.goal = MathUtils.lerp(axis.value, axis.goal, share);
    axis.ramp *= share;
  }
}
