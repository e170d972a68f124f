import type { Entity } from 'koota';
import { Vector3, type Camera } from 'three';
import {
  check,
  checkFields,
  FINITE,
  NON_NEGATIVE,
  PADDING,
  POSITIVE,
  VECTOR,
} from '../../contract/check';
import type { CameraLens } from '../../math/lens';
import { createPose, type CameraPose } from '../../math/pose';
import { readVector, type VectorLike } from '../../math/vector';
import { checkMove, startMove, type MoveOptions, type MoveResult } from '../orbit/move';
import type { Orbit } from '../orbit/orbit';
import { startOrbit } from '../orbit/orbit-start';
import type { Shot } from '../pipeline/shot';
import { findShot } from '../runtime/find-shot';
import { readCameraPose } from '../view/place-camera';
import { lensOf } from '../view/view-lens';
import { fitShape, shapeOf, type FitOptions, type FitSubject } from './fit';
import { adoptCamera, angleGoals, focusGoals, moveToSetting, placeGoals } from './orbit-moves';
import { readSavedView, saveOrbit, type SavedView } from './saved-view';
import { ShotHandle, shotOf } from './shot-handle';

/** Where `flyTo` goes, in world units. */
export interface FlyToGoal {
  /** Where the camera ends up. Default: at its present angles and radius. */
  position?: VectorLike;
  /** What it ends up looking at. Default: the present focus. */
  target?: VectorLike;
}

function orbitOf(handle: CameraHandle, owner: string): Orbit {
  const shot = shotOf(handle);
  const { orbit } = shot;
  if (!orbit) {
    throw new Error(`${owner} needs an orbit, and the shot "${shot.name}" has no <OrbitRig>.`);
  }
  shot.view.readCamera();
  orbit.unsettle();
  return orbit;
}

/** Checks the options, then moves, unless the camera is paused or gone. */
export function move(
  handle: CameraHandle,
  owner: string,
  options: MoveOptions,
  start: (orbit: Orbit) => Promise<MoveResult>
): Promise<MoveResult> {
  checkMove(owner, options);
  const { isAlive, view } = shotOf(handle);
  if (!isAlive || view.options.paused) return Promise.resolve('interrupted');
  return start(startOrbit(orbitOf(handle, owner)));
}

function toPoint(owner: string, name: string, value: VectorLike): Vector3 {
  check(owner, name, value, VECTOR);
  return readVector(value, new Vector3());
}

/** Commands a view or a shot. Moves act on its own orbit, and never hang or reject. */
export class CameraHandle extends ShotHandle {
  /** The orbit's focus, in world units. After writing to it, call `update()`. */
  get target(): Vector3 {
    const { orbit, pose } = shotOf(this);
    return orbit ? startOrbit(orbit).target : (pose.lookAt ?? pose.position);
  }

  /** `phiMin` in radians, under the name that drei looks for. */
  get minPolarAngle(): number {
    return shotOf(this).orbit?.phi.min ?? 0;
  }

  set minPolarAngle(phiMin: number) {
    check('The handle', 'minPolarAngle', phiMin, NON_NEGATIVE);
    orbitOf(this, 'minPolarAngle').limits.set({ phiMin });
    shotOf(this).view.wake();
  }

  /** `radiusMax` in world units, under the name that drei looks for. */
  get maxDistance(): number {
    return shotOf(this).orbit?.radius.max ?? Infinity;
  }

  set maxDistance(radiusMax: number) {
    if (radiusMax !== Infinity) check('The handle', 'maxDistance', radiusMax, POSITIVE);
    orbitOf(this, 'maxDistance').limits.set({ radiusMax });
    shotOf(this).view.wake();
  }

  /** Adopts the camera's position and `target` as outside code has left them. */
  update(): void {
    const { orbit } = shotOf(this);
    if (orbit) adoptCamera(startOrbit(orbit));
  }

  /** Turns to these angles, in radians, by the shortest arc that the limits allow. */
  rotateTo(theta: number, phi: number, options: MoveOptions = {}): Promise<MoveResult> {
    check('rotateTo()', 'theta', theta, FINITE);
    check('rotateTo()', 'phi', phi, FINITE);
    return move(this, 'rotateTo()', options, (orbit) =>
      startMove(orbit, angleGoals(orbit, theta, phi), options)
    );
  }

  /** Moves to this distance from the focus, in world units. */
  dollyTo(radius: number, options: MoveOptions = {}): Promise<MoveResult> {
    check('dollyTo()', 'radius', radius, NON_NEGATIVE);
    return move(this, 'dollyTo()', options, (orbit) =>
      startMove(orbit, [[orbit.radius, radius]], options)
    );
  }

  /** Changes the lens's zoom factor. */
  zoomTo(zoom: number, options: MoveOptions = {}): Promise<MoveResult> {
    check('zoomTo()', 'zoom', zoom, POSITIVE);
    return move(this, 'zoomTo()', options, (orbit) =>
      startMove(orbit, [[orbit.zoom, zoom]], options)
    );
  }

  /** Moves the focus to a world point. The shift lasts until `reset()`. */
  moveTo(point: VectorLike, options: MoveOptions = {}): Promise<MoveResult> {
    const focus = toPoint('moveTo()', 'point', point);
    return move(this, 'moveTo()', options, (orbit) =>
      startMove(orbit, focusGoals(orbit, focus), options)
    );
  }

  /** Moves the camera and its focus together, along an arc. */
  flyTo(goal: FlyToGoal, options: MoveOptions = {}): Promise<MoveResult> {
    const focus = goal?.target === undefined ? null : toPoint('flyTo()', 'target', goal.target);
    const isFocusOnly = focus && goal.position === undefined;
    const position = isFocusOnly
      ? null
      : toPoint('flyTo()', 'position', goal?.position as VectorLike);
    return move(this, 'flyTo()', options, (orbit) => {
      const point = focus ?? orbit.focus;
      const goals = position ? placeGoals(orbit, position, point) : focusGoals(orbit, point);
      return startMove(orbit, goals, options);
    });
  }

  /** Frames an object, a box or a sphere of any size, from the present angle. */
  fit(subject: FitSubject, options: FitOptions = {}): Promise<MoveResult> {
    checkFields('fit()', options, { padding: PADDING });
    const shape = shapeOf(subject);
    return move(this, 'fit()', options, (orbit) => fitShape(orbit, shape, options));
  }

  /** Goes back to the start angles, radius and zoom, and clears the pan, the shift and any fit. */
  reset(options: MoveOptions = {}): Promise<MoveResult> {
    return move(this, 'reset()', options, (orbit) =>
      moveToSetting(orbit, { ...orbit.home, shift: [0, 0, 0], pan: [0, 0, 0] }, options)
    );
  }

  /** The view as it stands, as small plain JSON. */
  save(): SavedView {
    return saveOrbit(startOrbit(orbitOf(this, 'save()')));
  }

  /** Moves to a saved view, given as the object or its text. A bad one throws and changes nothing. */
  restore(saved: SavedView | string, options: MoveOptions = {}): Promise<MoveResult> {
    const setting = readSavedView(saved);
    return move(this, 'restore()', options, (orbit) => moveToSetting(orbit, setting, options));
  }
}

export function handleOf(shot: Shot): CameraHandle {
  return (shot.handle ??= new CameraHandle(shot));
}

/** The handle of a view's or a shot's entity. */
export function getCameraHandle(entity: Entity): CameraHandle {
  return handleOf(findShot(entity, 'getCameraHandle()'));
}

/** The world pose of a view's entity, a shot's entity or any three.js camera. */
export function getCameraPose(source: Entity | Camera, out: CameraPose = createPose()): CameraPose {
  if (typeof source !== 'number') return readCameraPose(source, out);
  const shot = findShot(source, 'getCameraPose()');
  const { view } = shot;
  const camera = shot === view.shot ? view.ref.camera : null;
  if (camera) return readCameraPose(camera, out);
  out.position.copy(shot.pose.position);
  out.rotation.copy(shot.pose.rotation);
  return out;
}

/** The lens of a view's entity as it is now, with the camera's zoom folded in. */
export function getCameraLens(entity: Entity, out?: CameraLens): CameraLens {
  return lensOf(findShot(entity, 'getCameraLens()').view, out);
}
