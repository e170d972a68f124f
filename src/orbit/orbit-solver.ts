import type { Vector3 } from 'three';
import type { ShotPose } from '../contract/shot-pose';
import { Damper } from '../math/damping';
import { setDamper } from '../math/set-damper';
import { unseenAngle, unseenShare } from '../math/unseen';
import { isStill, isZero, jumpAxis, type Axis } from './axis';
import { endFinishedMoves } from './move';
import { anchorOf, offsetOf, type FittedModel, type Orbit } from './orbit';
import { coastOrbit } from './orbit-coast';
import { driftOrbit } from './orbit-drift';
import { followsByAxis, followTarget } from './orbit-follow';
import { placeFocus, writeOrbitPose } from './orbit-geometry';
import { startOrbit } from './orbit-start';
import { tumbleOrbit } from './orbit-tumble';
import { stepAxis, stepPoint } from './step-axes';
import { advanceMove } from './step-move';

/** Seconds for the give past `panBounds` to halve once it is let go. */
const GIVE_HALF_LIFE = 0.08;

const spareDamper = new Damper();

/** One frame of an orbit, on a pose that holds its lens. True if it needs another, moving or not. */
export function solveOrbit(orbit: Orbit, pose: ShotPose): boolean {
  const { frame, moves } = orbit;
  startOrbit(orbit);
  adoptZoom(orbit, pose.zoom);
  const isBusy = driftOrbit(orbit) || moves.length > 0;
  orbit.idleTime += frame.dt;
  for (let i = 0; i < moves.length; i++) advanceMove(orbit, moves[i]);
  orbit.guide?.beforeEasing(orbit);
  easePoints(orbit, easeAxes(orbit));
  orbit.guide?.afterEasing(orbit);
  placeFocus(orbit);
  endFinishedMoves(orbit);
  orbit.hasRun = true;
  orbit.isPanning = false;
  writeOrbitPose(orbit, pose);
  if (orbit.risenFrom < Infinity) followRise(orbit, pose);
  if (orbit.model) adaptClipPlanes(orbit.radius.shown, orbit.model, pose);
  return isBusy || orbit.coast.axes.length > 0;
}

/** Lets `dt` seconds pass, and returns true, if a frame would leave the orbit as it is. */
export function restOrbit(orbit: Orbit, dt: number): boolean {
  const { options } = orbit;
  const isAtRest =
    !options.autoRotate &&
    options.recenter === false &&
    !options.panBounds &&
    orbit.moves.length === 0 &&
    orbit.coast.axes.length === 0 &&
    orbit.axes.every(isStill) &&
    orbit.spin.every(isZero) &&
    orbit.followed.equals(anchorOf(orbit)) &&
    orbit.offset.equals(offsetOf(orbit)) &&
    orbit.shoulder.equals(options.shoulder);
  if (isAtRest) orbit.idleTime += dt;
  return isAtRest;
}

/** Takes up a zoom set from outside: on the camera, by a new camera, or as the shot's own. */
function adoptZoom(orbit: Orbit, zoom: number): void {
  const { outside, hasRun } = orbit;
  const { camera, lens } = orbit.frame;
  if (zoom === outside.zoom && lens.zoomEdits === outside.zoomEdits) return;
  const isNew = camera !== outside.camera || !hasRun;
  const isAdopted = !hasRun && camera === outside.camera && zoom === lens.zoom;
  if (!isAdopted && !(isNew && orbit.options.zoom !== undefined)) {
    jumpAxis(orbit.zoom, zoom);
    if (isNew) orbit.home.zoom = zoom;
  }
  outside.camera = camera;
  outside.zoom = zoom;
  outside.zoomEdits = lens.zoomEdits;
}

/** Each axis arrives once the rest of its way could not be seen. Returns that, for the focus. */
function easeAxes(orbit: Orbit): number {
  const { frame, options, radius, zoom } = orbit;
  const { viewport, orthoSize } = frame;
  setDamper(orbit.damper, options.halfLife, frame.dt, frame.snap);
  const share = unseenShare(viewport.height);
  const angle = orthoSize > 0 ? share : unseenAngle(viewport.height, frame.fovY, zoom.shown);
  const nearest = Math.min(
    Math.max(radius.shown, frame.lens.near),
    orbit.guide?.zoomDepth ?? Infinity
  );
  const distance = Math.max(nearest, 1e-9);
  const tolerance = angle * (orthoSize > 0 ? orthoSize / zoom.shown : distance);
  coastOrbit(orbit, angle, tolerance);
  stepAxis(orbit, orbit.theta, angle);
  stepAxis(orbit, orbit.phi, angle);
  stepAxis(orbit, orbit.roll, angle);
  tumbleOrbit(orbit, angle);
  stepAxis(orbit, zoom, share * zoom.shown);
  stepAxis(orbit, radius, share * distance);
  stepPoint(orbit, orbit.shift, tolerance);
  easePan(orbit, orbit.pan, tolerance, frame.snapsBack ? options.snapBackHalfLife : undefined);
  if (options.panBounds) easePan(orbit, orbit.give, tolerance, GIVE_HALF_LIFE);
  return tolerance;
}

/** With `returnHalfLife`, the axes go back to 0 while no pan is held. */
function easePan(orbit: Orbit, axes: Axis[], tolerance: number, returnHalfLife?: number): void {
  if (axes.every(isZero)) return;
  const { dt, snap } = orbit.frame;
  // A pan that the orbit was spawned with is shown before it returns.
  const goalDamper =
    returnHalfLife === undefined || orbit.isPanning
      ? undefined
      : setDamper(spareDamper, returnHalfLife, dt, snap && orbit.hasRun);
  stepPoint(orbit, axes, tolerance, goalDamper);
}

function easePoint(
  point: Vector3,
  from: Vector3,
  to: Vector3,
  damper: Damper,
  tolerance: number
): void {
  damper.dampVector(point, from, to);
  if (from.equals(to) && point.distanceToSquared(to) < tolerance * tolerance) point.copy(to);
}

function easePoints(orbit: Orbit, tolerance: number): void {
  const { frame, options, damper, followed } = orbit;
  const { shoulder, shoulderHalfLife = options.halfLife, followHalfLife } = options;
  const { target } = frame;
  const offset = offsetOf(orbit);
  const anchor = anchorOf(orbit);
  easePoint(orbit.offset, offset, offset, damper, tolerance);
  if (!orbit.shoulder.equals(shoulder)) {
    setDamper(spareDamper, shoulderHalfLife, frame.dt, frame.snap);
    easePoint(orbit.shoulder, shoulder, shoulder, spareDamper, tolerance);
  }
  if (!target.found) easePoint(followed, anchor, anchor, damper, tolerance);
  else if (followsByAxis(orbit)) followTarget(orbit, tolerance);
  else {
    setDamper(spareDamper, followHalfLife, frame.followDt, frame.snap);
    easePoint(followed, target.previous, target.position, spareDamper, tolerance);
  }
}

/** Keeps the ground inside the far plane, for as long as the camera is above where it rose from. */
function followRise(orbit: Orbit, pose: ShotPose): void {
  const height = orbit.radius.shown - orbit.risenFrom;
  if (height > 0) {
    const far = pose.far + 4 * height;
    // In step, so that the depth buffer stays as precise, but never near the focus.
    pose.near = Math.max(pose.near, Math.min((pose.near * far) / pose.far, height / 20));
    pose.far = far;
  } else if (orbit.moves.length === 0) orbit.risenFrom = Infinity;
}

/** Keeps a fitted model between the clip planes, and the depth buffer precise, at any radius. */
function adaptClipPlanes(radius: number, model: FittedModel, pose: ShotPose): void {
  pose.far = Math.max(pose.far, 2 * (radius + model.size));
  if (pose.near <= 0 || radius === 0) return;
  const ceiling = radius * Math.min(0.05, model.gap / model.distance / 2);
  pose.near = Math.min(Math.max(pose.near, radius / 2000), ceiling);
}
