import { MathUtils } from 'three';
import type { Heading } from '../math/aim';
import { nearestTurn } from '../math/angles';
import { readCameraPose } from '../math/place-camera';
import { createPose } from '../math/pose';
import { clampTo, jumpAxis } from './axis';
import { startMove } from './move';
import { anchorOf, LIMITED, offsetOf, type Orbit } from './orbit';
import { placeFocus, sphericalOf } from './orbit-geometry';
import { angleGoals } from './orbit-goals';
import { admitStart, refreshLimits, setLimits } from './orbit-limits';
import type { OrbitOptions } from './orbit-options';
import { ORBIT_DEFAULTS } from './orbit-values';

/** Carries changed options over to the limits and the goals. */
export function applyOrbitOptions(orbit: Orbit, changes: Partial<OrbitOptions>): void {
  const { phi, radius } = changes;
  if (phi !== undefined) admitStart(orbit, 'phi', MathUtils.clamp(phi, 0, Math.PI));
  if (radius !== undefined) admitStart(orbit, 'radius', radius);
  setLimits(orbit, changes);
  if ('tumble' in changes && !changes.tumble && orbit.roll.value !== 0) {
    void startMove(orbit, angleGoals(orbit, orbit.theta.goal, orbit.phi.goal), {});
  }

  for (const name of LIMITED) {
    const value = changes[name];
    if (value === undefined) continue;
    const axis = orbit[name];
    const from = orbit.hasRun ? axis.value : value;
    const goal = name === 'theta' ? nearestTurn(value, from, axis.min, axis.max) : value;
    orbit.home[name] = value;
    // Taking over from a move, it is a move itself, so that the camera keeps its speed.
    if (axis.move)
      void startMove(orbit, [[axis, goal]], { essential: true, immediate: !orbit.hasRun });
    if (orbit.hasRun) axis.goal = clampTo(axis, goal);
    else jumpAxis(axis, goal);
  }
}

/** Takes the values that a new orbit's axes hold as its start, and then its options. */
export function adoptStartValues(orbit: Orbit): void {
  const { home } = orbit;
  for (const name of LIMITED) home[name] = orbit[name].value;
  if (home.phi !== ORBIT_DEFAULTS.phi) admitStart(orbit, 'phi', home.phi);
  if (home.radius !== ORBIT_DEFAULTS.radius) admitStart(orbit, 'radius', home.radius);
  const options = { ...orbit.options };
  const { theta, phi, radius, zoom } = home;
  const held = { theta, phi, radius, zoom, ...orbit.limits };
  for (const name of Object.keys(held) as (keyof typeof held)[]) {
    const wasGiven = held[name] !== ORBIT_DEFAULTS[name];
    if (wasGiven && orbit.frame.isFromPreset(name)) delete options[name];
  }
  applyOrbitOptions(orbit, options);
}

/** Cameras that an orbit has had, and so may have moved from where the app put them. */
const metCameras = new WeakSet<object>();

/** True if `startFromCamera` was meant for a camera that has come only now, before any input or move. */
function isCameraLate(orbit: Orbit): boolean {
  const { frame, options, outside, home, radius } = orbit;
  const { camera } = frame;
  if (!options.startFromCamera || !camera || metCameras.has(camera)) return false;
  metCameras.add(camera);
  const isUntouched = orbit.idleTime === Infinity && radius.goal === clampTo(radius, home.radius);
  // One that was given no place, or the last one's, has no start to offer.
  const { position } = readCameraPose(camera, createPose());
  const last = outside.camera && readCameraPose(outside.camera, createPose()).position;
  return isUntouched && position.lengthSq() > 0 && !last?.equals(position);
}

/** Finds the first focus and lens. It waits for the first frame or move, when the scene is whole. */
export function startOrbit(orbit: Orbit): Orbit {
  if (orbit.hasStarted && !isCameraLate(orbit)) return orbit;
  const { options, home, outside, zoom } = orbit;
  const { camera, lens } = orbit.frame;
  orbit.followed.copy(anchorOf(orbit));
  orbit.offset.copy(offsetOf(orbit));
  orbit.carried.copy(orbit.frame.offsetRotation);
  orbit.shoulder.copy(options.shoulder);
  placeFocus(orbit);
  if (!camera) return orbit;

  const isFirst = !orbit.hasStarted;
  orbit.hasStarted = true;
  metCameras.add(camera);
  outside.camera = camera;
  outside.zoomEdits = lens.zoomEdits;
  // A zoom that was only taken from the former camera gives way to this one's.
  const isBorrowed = !isFirst && zoom.goal === clampTo(zoom, outside.zoom);
  if (options.zoom === undefined && (zoom.goal === 1 || isBorrowed)) {
    jumpAxis(zoom, (home.zoom = outside.zoom = lens.zoom));
  }
  if (options.startFromCamera) {
    const { position, rotation } = readCameraPose(camera, createPose());
    position.sub(orbit.shoulder.clone().applyQuaternion(rotation));
    const start = sphericalOf(orbit, position, orbit.focus);
    if (orbit.frame.isFromPreset('startFromCamera')) {
      // A camera that stands on the focus was given no place.
      if (start.radius === 0) return orbit;
      for (const name of ['theta', 'phi', 'radius'] as const) {
        const wasSpawned = isFirst && home[name] !== ORBIT_DEFAULTS[name];
        if (wasSpawned || options[name] !== undefined) start[name] = home[name];
      }
    }
    const { theta, phi, radius } = start;
    if (radius > 0) admitStart(orbit, 'radius', radius);
    admitStart(orbit, 'phi', phi);
    refreshLimits(orbit);
    Object.assign(home, { theta, phi, radius });
    jumpAxis(orbit.theta, nearestTurn(theta, theta, orbit.theta.min, orbit.theta.max));
    jumpAxis(orbit.phi, phi);
    jumpAxis(orbit.radius, radius);
  }
  return orbit;
}

/** Faces `heading` at once. A move that was asked for along with that sets out from there. */
export function faceOrbit(orbit: Orbit, { yaw, pitch }: Heading): void {
  const { theta, phi } = startOrbit(orbit);
  theta.start = theta.value = clampTo(theta, nearestTurn(yaw, theta.value, theta.min, theta.max));
  phi.start = phi.value = clampTo(phi, pitch + Math.PI / 2);
  orbit.idleTime = 0;
  if (!theta.move) theta.goal = theta.value;
  if (!phi.move) phi.goal = phi.value;
}
