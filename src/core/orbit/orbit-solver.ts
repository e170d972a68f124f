import { IsSnapBack } from '../../contract/entity-traits';
import type { ShotPose } from '../../contract/shot-pose';
import type { Axis } from './axis';
import { endMoves } from './move';
import type { FittedModel, Orbit } from './orbit';
import { driftOrbit } from './orbit-drift';
import { placeAngles, placeFocus, sumOffsets } from './orbit-geometry';
import { startOrbit } from './orbit-start';

/** In radians, or as a share of the view's size: far below a pixel. */
const TOLERANCE = 2e-6;
/** Seconds for the give past `panBounds` to halve once it is let go. */
const GIVE_HALF_LIFE = 0.08;

const returnFrame = { dt: 0, snap: false };

/** One frame of an orbit, on a pose that holds the shot's lens. */
export function solveOrbit(orbit: Orbit, pose: ShotPose): void {
  if (!orbit.hasStarted) startOrbit(orbit);
  adoptZoom(orbit, pose);
  advanceOrbit(orbit, pose);
  if (orbit.model) adaptClipPlanes(orbit, orbit.model, pose);
}

/** Eases each value toward its goal, then places the camera. True if it turned. */
export function advanceOrbit(orbit: Orbit, pose: ShotPose): boolean {
  const { shot, options } = orbit;
  review(orbit);
  if (options.autoRotate || options.recenter !== false) driftOrbit(orbit);
  orbit.idleTime += shot.dt;
  if (orbit.moves.length > 0) advanceMoves(orbit);

  orbit.damper.halfLife = options.halfLife;
  orbit.damper.prepare(shot);
  const hasTurned = easeAngles(orbit);
  if (!orbit.isSettled) easeDistances(orbit);
  easeFollowed(orbit);
  placeFocus(orbit);
  if (orbit.moves.length > 0) endFinishedMoves(orbit);
  orbit.hasRun = true;
  orbit.isPanning = false;
  writePose(orbit, pose);
  return hasTurned;
}

/** True when `advanceOrbit` would change nothing. The app may have written any trait or option. */
export function isOrbitAtRest(orbit: Orbit): boolean {
  const { shot, options } = orbit;
  if (options.autoRotate || options.recenter !== false || orbit.moves.length > 0) return false;
  review(orbit);
  const isAtRest =
    orbit.isSettled &&
    orbit.theta.isStill &&
    orbit.phi.isStill &&
    orbit.followed.equals(shot.target.found ? shot.target.position : options.center);
  if (isAtRest) orbit.idleTime += shot.dt;
  return isAtRest;
}

/** Catches up with what input, a move or the app has written to the trait and the options. */
function review(orbit: Orbit): void {
  const { offset, shoulder, panBounds } = orbit.options;
  if (orbit.watch.hasChanged() || !orbit.isSettled) reviewTrait(orbit);
  if (panBounds || !orbit.offset.equals(offset) || !orbit.shoulder.equals(shoulder)) {
    orbit.isSettled = false;
  }
}

function reviewTrait(orbit: Orbit): void {
  const { radius, zoom, shift, pan } = orbit;
  orbit.limits.read();
  orbit.isSettled =
    radius.isStill &&
    zoom.isStill &&
    isStill(shift) &&
    (isZero(pan) || (isStill(pan) && !orbit.shot.entity.has(IsSnapBack)));
}

/** Takes up a zoom set from outside: on the camera, by a new camera, or as the shot's own. */
function adoptZoom(orbit: Orbit, pose: ShotPose): void {
  const { camera, link } = orbit.shot.view;
  if (pose.zoom === orbit.outerZoom && link.zoomEdits === orbit.zoomEdits) return;
  const isNew = camera !== orbit.camera || !orbit.hasRun;
  const isStarted = !orbit.hasRun && camera === orbit.camera && pose.zoom === link.ownLens.zoom;
  if (!isStarted && !(isNew && orbit.options.zoom !== undefined)) {
    orbit.zoom.jumpTo(pose.zoom);
    if (isNew) orbit.home.zoom = pose.zoom;
  }
  orbit.camera = camera;
  orbit.outerZoom = pose.zoom;
  orbit.zoomEdits = link.zoomEdits;
}

function advanceMoves(orbit: Orbit): void {
  const { shot, moves } = orbit;
  if (shot.mustSnap || shot.view.shot.mustSnap) endMoves(orbit, 'arrived');
  for (let i = 0; i < moves.length; i++) moves[i].tween?.advance(shot);
}

function endFinishedMoves(orbit: Orbit): void {
  const { moves } = orbit;
  for (let i = moves.length - 1; i >= 0; i--) {
    const { isDone, tween } = moves[i];
    // A frozen orbit would never arrive.
    const isStuck = !tween && orbit.options.halfLife === Infinity;
    if (isDone || isStuck) moves.splice(i, 1)[0].end(isDone ? 'arrived' : 'interrupted');
  }
  orbit.shot.keepAwake();
}

function easeAngles(orbit: Orbit): boolean {
  const { shot, theta, phi } = orbit;
  orbit.tolerance = TOLERANCE;
  const isTurning = !theta.isStill || !phi.isStill;
  if (isTurning) {
    theta.ease(orbit, false);
    phi.ease(orbit, false);
  }
  if (isTurning || shot.snap || shot.hasStepped) placeAngles(orbit);
  return isTurning;
}

function easeDistances(orbit: Orbit): void {
  const { shot, options, damper, radius, zoom, offset, shoulder } = orbit;
  if (!zoom.isStill) {
    orbit.tolerance = TOLERANCE * zoom.shown;
    zoom.ease(orbit, false);
  }

  const { orthoSize } = shot.view;
  orbit.tolerance = TOLERANCE * (orthoSize > 0 ? orthoSize / zoom.shown : radius.shown) + 1e-12;
  if (!radius.isStill) radius.ease(orbit, false);
  if (!isStill(orbit.shift)) for (let i = 0; i < 3; i++) orbit.shift[i].ease(orbit, false);
  if (!isZero(orbit.pan)) {
    orbit.returnDamper.halfLife = options.snapBackHalfLife;
    easePan(orbit, orbit.pan, !orbit.isPanning && shot.entity.has(IsSnapBack));
  }
  if (options.panBounds && !isZero(orbit.give)) {
    orbit.returnDamper.halfLife = GIVE_HALF_LIFE;
    easePan(orbit, orbit.give, !orbit.isPanning);
  }
  damper.dampVector(offset, options.offset, options.offset);
  damper.dampVector(shoulder, options.shoulder, options.shoulder);
  sumOffsets(orbit);
}

function isStill(axes: readonly Axis[]): boolean {
  for (let i = 0; i < 3; i++) if (!axes[i].isStill) return false;
  return true;
}

function isZero(axes: readonly Axis[]): boolean {
  for (let i = 0; i < 3; i++) if (!axes[i].isZero) return false;
  return true;
}

function easePan(orbit: Orbit, axes: readonly Axis[], isReturning: boolean): void {
  returnFrame.dt = orbit.shot.dt;
  // A pan that the orbit was spawned with is shown before it returns.
  returnFrame.snap = orbit.shot.snap && orbit.hasRun;
  orbit.returnDamper.prepare(returnFrame);
  for (let i = 0; i < 3; i++) axes[i].ease(orbit, isReturning);
}

function easeFollowed(orbit: Orbit): void {
  const { shot, options, damper, followed } = orbit;
  const { target } = shot;
  if (!target.found) damper.dampVector(followed, options.center, options.center);
  else if (options.followHalfLife === 0) followed.copy(target.position);
  else {
    orbit.followDamper.halfLife = options.followHalfLife;
    orbit.followDamper.prepare(shot).dampVector(followed, target.previous, target.position);
  }
}

function writePose(orbit: Orbit, pose: ShotPose): void {
  const { focus, back, shoulder, shot } = orbit;
  const radius = orbit.radius.shown;
  const { position, rotation } = pose;
  const { upRotation } = shot.view;
  let lookAt = focus;
  rotation.fromArray(orbit.rotation);
  if (upRotation.w !== 1) rotation.premultiply(upRotation);
  if (shoulder.x !== 0 || shoulder.y !== 0 || shoulder.z !== 0) {
    lookAt = orbit.aim.copy(shoulder).applyQuaternion(rotation).add(focus);
  }
  position.x = lookAt.x + back.x * radius;
  position.y = lookAt.y + back.y * radius;
  position.z = lookAt.z + back.z * radius;
  pose.lookAt = lookAt;
  pose.zoom = orbit.zoom.shown;
  pose.pivot = shot.target.found
    ? orbit.pivot.addVectors(shot.target.position, orbit.toPivot)
    : focus;
}

/** Keeps a fitted model between the clip planes, and the depth buffer precise, at any radius. */
function adaptClipPlanes(orbit: Orbit, model: FittedModel, pose: ShotPose): void {
  const radius = orbit.radius.shown;
  pose.far = Math.max(pose.far, 2 * (radius + model.size));
  if (pose.near <= 0 || radius === 0) return;
  const ceiling = radius * Math.min(0.05, model.gap / model.distance / 2);
  pose.near = Math.min(Math.max(pose.near, radius / 2000), ceiling);
}
