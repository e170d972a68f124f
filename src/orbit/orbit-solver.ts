import type { ShotPose } from '../contract/shot-pose';
import { Damper } from '../math/damping';
import { seekTween } from '../math/easing';
import { setDamper } from '../math/set-damper';
import { easeAxis, isStill, isZero, jumpAxis, type Axis } from './axis';
import { endFinishedMoves } from './move';
import { anchorOf, type FittedModel, type Orbit } from './orbit';
import { driftOrbit } from './orbit-drift';
import { placeFocus, writeOrbitPose } from './orbit-geometry';
import { startOrbit } from './orbit-start';

/** In radians, or as a share of the view's size: far below a pixel. */
const TOLERANCE = 2e-6;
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
  for (let i = 0; i < moves.length; i++) {
    const { tween } = moves[i];
    if (tween) seekTween(tween, tween.elapsed + frame.dt);
  }
  easeAxes(orbit);
  easePoints(orbit);
  placeFocus(orbit);
  endFinishedMoves(orbit);
  orbit.hasRun = true;
  orbit.isPanning = false;
  writeOrbitPose(orbit, pose);
  if (orbit.model) adaptClipPlanes(orbit.radius.shown, orbit.model, pose);
  return isBusy;
}

/** Lets `dt` seconds pass, and returns true, if a frame would leave the orbit as it is. */
export function restOrbit(orbit: Orbit, dt: number): boolean {
  const { options } = orbit;
  const isAtRest =
    !options.autoRotate &&
    options.recenter === false &&
    !options.panBounds &&
    orbit.moves.length === 0 &&
    orbit.axes.every(isStill) &&
    orbit.followed.equals(anchorOf(orbit)) &&
    orbit.offset.equals(options.offset) &&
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

function easeAxes(orbit: Orbit): void {
  const { frame, options, radius, zoom } = orbit;
  const damper = setDamper(orbit.damper, options.halfLife, frame.dt, frame.snap);
  easeAxis(orbit.theta, damper, TOLERANCE);
  easeAxis(orbit.phi, damper, TOLERANCE);
  easeAxis(zoom, damper, TOLERANCE * zoom.shown);
  const size = frame.orthoSize > 0 ? frame.orthoSize / zoom.shown : radius.shown;
  const tolerance = TOLERANCE * size + 1e-12;
  easeAxis(radius, damper, tolerance);
  for (let i = 0; i < 3; i++) easeAxis(orbit.shift[i], damper, tolerance);
  easePan(orbit, orbit.pan, tolerance, frame.snapsBack ? options.snapBackHalfLife : undefined);
  if (options.panBounds) easePan(orbit, orbit.give, tolerance, GIVE_HALF_LIFE);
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
  for (let i = 0; i < 3; i++) easeAxis(axes[i], orbit.damper, tolerance, goalDamper);
}

function easePoints({ frame, options, damper, followed, offset, shoulder }: Orbit): void {
  const { target } = frame;
  damper.dampVector(offset, options.offset, options.offset);
  damper.dampVector(shoulder, options.shoulder, options.shoulder);
  if (!target.found) damper.dampVector(followed, options.center, options.center);
  else {
    setDamper(spareDamper, options.followHalfLife, frame.dt, frame.snap);
    spareDamper.dampVector(followed, target.previous, target.position);
  }
}

/** Keeps a fitted model between the clip planes, and the depth buffer precise, at any radius. */
function adaptClipPlanes(radius: number, model: FittedModel, pose: ShotPose): void {
  pose.far = Math.max(pose.far, 2 * (radius + model.size));
  if (pose.near <= 0 || radius === 0) return;
  const ceiling = radius * Math.min(0.05, model.gap / model.distance / 2);
  pose.near = Math.min(Math.max(pose.near, radius / 2000), ceiling);
}
