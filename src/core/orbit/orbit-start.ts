import { IsSnapBack } from '../../contract/entity-traits';
import { nearestTurn } from '../../math/angles';
import { createPose } from '../../math/pose';
import { CameraOrbit } from '../traits/camera-orbit';
import { readCameraPose } from '../view/place-camera';
import type { Orbit } from './orbit';
import { placeAngles, placeFocus, sphericalOf, sumOffsets } from './orbit-geometry';
import type { OrbitOptions } from './orbit-options';

const START_VALUES = ['theta', 'phi', 'radius', 'zoom'] as const;

/** Carries changed options over to the orbit's traits. */
export function applyOptions(orbit: Orbit, changes: Partial<OrbitOptions>): void {
  const { limits, shot } = orbit;
  if (changes.snapBack) shot.entity.add(IsSnapBack);
  else if (changes.snapBack === false) shot.entity.remove(IsSnapBack);
  if ('embedded' in changes) shot.view.runtime.isDirty = true;
  if (changes.phi !== undefined) limits.admit('phi', Math.min(Math.max(changes.phi, 0), Math.PI));
  if (changes.radius !== undefined) limits.admit('radius', changes.radius);
  limits.set(changes);

  for (const name of START_VALUES) {
    const value = changes[name];
    if (value === undefined) continue;
    const axis = orbit[name];
    const from = orbit.hasRun ? axis.value : value;
    const goal = name === 'theta' ? nearestTurn(value, from, axis.min, axis.max) : value;
    orbit.home[name] = value;
    axis.move?.release(axis);
    if (orbit.hasRun) axis.goal = axis.clamp(goal);
    else axis.jumpTo(goal);
  }
}

/** Takes in what the `CameraOrbit` trait was spawned with, then the options. */
export function createOrbit(orbit: Orbit): Orbit {
  const { limits, home } = orbit;
  for (const name of START_VALUES) home[name] = orbit[name].value;
  if (home.phi !== CameraOrbit.schema.phi) limits.admit('phi', home.phi);
  if (home.radius !== CameraOrbit.schema.radius) limits.admit('radius', home.radius);
  applyOptions(orbit, orbit.options);
  return orbit;
}

/** Finds the first focus and lens. It waits for the first frame or move, when the scene is whole. */
export function startOrbit(orbit: Orbit): Orbit {
  const { shot, options, home, limits } = orbit;
  if (orbit.hasStarted) return orbit;
  const camera = shot.view.readCamera();
  orbit.hasStarted = camera !== null;
  shot.readContext();
  orbit.followed.copy(shot.target.found ? shot.target.position : options.center);
  orbit.offset.copy(options.offset);
  orbit.shoulder.copy(options.shoulder);
  sumOffsets(orbit);
  placeFocus(orbit);
  if (!camera) return orbit;

  orbit.camera = camera;
  orbit.zoomEdits = shot.view.link.zoomEdits;
  if (options.zoom === undefined && orbit.zoom.goal === 1) {
    orbit.zoom.jumpTo((home.zoom = shot.view.link.ownLens.zoom));
  }
  if (options.startFromCamera) {
    const { position, rotation } = readCameraPose(camera, createPose());
    position.sub(orbit.shoulder.clone().applyQuaternion(rotation));
    const { theta, phi, radius } = sphericalOf(orbit, position, orbit.focus);
    if (radius > 0) limits.admit('radius', radius);
    limits.admit('phi', phi);
    limits.refresh();
    Object.assign(home, { theta, phi, radius });
    orbit.theta.jumpTo(nearestTurn(theta, theta, orbit.theta.min, orbit.theta.max));
    orbit.phi.jumpTo(phi);
    orbit.radius.jumpTo(radius);
  }
  placeAngles(orbit);
  return orbit;
}
