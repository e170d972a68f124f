import type { Entity } from 'koota';
import { Vector3, type Camera } from 'three';
import {
  check,
  checkFields,
  fail,
  FINITE,
  IN_RANGE,
  NON_NEGATIVE,
  PADDING,
  POSITIVE,
  VECTOR,
} from '../../contract/check';
import { HAS_ENV } from '../../math/has-env';
import type { CameraLens } from '../../math/lens';
import { readCameraPose } from '../../math/place-camera';
import { createPose, type CameraPose } from '../../math/pose';
import { readVector, type VectorLike } from '../../math/vector';
import { FIT_BY, FIT_SUBJECT, shapeOf, type FitSubject } from '../../orbit/fit-shape';
import { startMove, type FlightOptions, type MoveOptions, type MoveResult } from '../../orbit/move';
import { fitShape, type FitOptions } from '../../orbit/orbit-fit';
import { angleGoals, focusGoals, moveToSetting, placeGoals } from '../../orbit/orbit-goals';
import { startOrbit } from '../../orbit/orbit-start';
import { readSavedView, saveOrbit, type SavedView } from '../../orbit/saved-view';
import { findBoundShot } from '../bind/get-runtime';
import { lensOf } from '../frame/view-lens';
import type { BoundShot } from '../state/runtime';
import { readLimit, writeLimit } from './handle-limits';
import { warnOfGoal } from './option-mistakes';
import { adoptCamera, move, tryOrbit, withOrbit } from './orbit-commands';
import { boundOf, ShotHandle } from './shot-handle';

/** Where `flyTo` goes, in world units. */
export interface FlyToGoal {
  /** Where the camera ends up. Default: at its present angles and radius. */
  position?: VectorLike;
  /** What it ends up looking at. Default: the present focus. */
  target?: VectorLike;
}

type FitFlightOptions = FlightOptions & Omit<FitOptions, 'duration'>;

function toPoint(owner: string, name: string, value: VectorLike): Vector3 {
  check(owner, name, value, VECTOR);
  const point = readVector(value, new Vector3());
  check(owner, name, point.toArray(), IN_RANGE);
  return point;
}

/** Commands a view or a shot. Moves act on its own orbit, and never hang or reject. */
export class CameraHandle extends ShotHandle {
  /** The orbit's focus, in world units. A write is adopted in the next frame, or by `update()`. */
  get target(): Vector3 {
    const bound = boundOf(this);
    const { pose } = bound.shot;
    const orbit = tryOrbit(bound, startOrbit);
    if (orbit) bound.view.link.lentOrbits.set(bound.shot, orbit);
    return orbit?.target ?? pose.lookAt ?? pose.position;
  }

  /** `phiMin` in radians, under the name that drei looks for. */
  get minPolarAngle(): number {
    return readLimit(this, 'phiMin');
  }

  set minPolarAngle(phiMin: number) {
    writeLimit(this, 'minPolarAngle', 'phiMin', phiMin, NON_NEGATIVE);
  }

  /** `radiusMax` in world units, under the name that drei looks for. */
  get maxDistance(): number {
    return readLimit(this, 'radiusMax');
  }

  set maxDistance(radiusMax: number) {
    writeLimit(this, 'maxDistance', 'radiusMax', radiusMax, POSITIVE);
  }

  /** `radiusMin` in world units, under the name that drei looks for. */
  get minDistance(): number {
    return readLimit(this, 'radiusMin');
  }

  set minDistance(radiusMin: number) {
    writeLimit(this, 'minDistance', 'radiusMin', radiusMin, NON_NEGATIVE);
  }

  /** `phiMax` in radians, under the name that drei looks for. */
  get maxPolarAngle(): number {
    return readLimit(this, 'phiMax');
  }

  set maxPolarAngle(phiMax: number) {
    writeLimit(this, 'maxPolarAngle', 'phiMax', phiMax, NON_NEGATIVE);
  }

  /** `thetaMin` in radians, under the name that drei looks for. */
  get minAzimuthAngle(): number {
    return readLimit(this, 'thetaMin');
  }

  set minAzimuthAngle(thetaMin: number) {
    writeLimit(this, 'minAzimuthAngle', 'thetaMin', thetaMin, FINITE);
  }

  /** `thetaMax` in radians, under the name that drei looks for. */
  get maxAzimuthAngle(): number {
    return readLimit(this, 'thetaMax');
  }

  set maxAzimuthAngle(thetaMax: number) {
    writeLimit(this, 'maxAzimuthAngle', 'thetaMax', thetaMax, FINITE);
  }

  /** `zoomMin`, under the name that drei looks for. */
  get minZoom(): number {
    return readLimit(this, 'zoomMin');
  }

  set minZoom(zoomMin: number) {
    writeLimit(this, 'minZoom', 'zoomMin', zoomMin, NON_NEGATIVE);
  }

  /** `zoomMax`, under the name that drei looks for. */
  get maxZoom(): number {
    return readLimit(this, 'zoomMax');
  }

  set maxZoom(zoomMax: number) {
    writeLimit(this, 'maxZoom', 'zoomMax', zoomMax, POSITIVE);
  }

  /** Adopts the camera's position and `target` as outside code has left them. */
  update(): void {
    adoptCamera(boundOf(this));
  }

  /** Turns to these angles, in radians, by the shortest arc that the limits allow. */
  rotateTo(theta: number, phi: number, options: MoveOptions = {}): Promise<MoveResult> {
    check('rotateTo()', 'theta', theta, FINITE);
    check('rotateTo()', 'phi', phi, FINITE);
    return move(boundOf(this), 'rotateTo()', options, (orbit) =>
      startMove(orbit, angleGoals(orbit, theta, phi), options)
    );
  }

  /** Moves to this distance from the focus, in world units. */
  dollyTo(radius: number, options?: MoveOptions): Promise<MoveResult>;
  /** The same, with a `path` or `duration: 'auto'`. */
  dollyTo(radius: number, options?: FlightOptions): Promise<MoveResult>;
  dollyTo(radius: number, options: FlightOptions = {}): Promise<MoveResult> {
    check('dollyTo()', 'radius', radius, NON_NEGATIVE);
    return move(boundOf(this), 'dollyTo()', options, (orbit) =>
      startMove(orbit, [[orbit.radius, radius]], options)
    );
  }

  /** Changes the lens's zoom factor. */
  zoomTo(zoom: number, options: MoveOptions = {}): Promise<MoveResult> {
    check('zoomTo()', 'zoom', zoom, POSITIVE);
    return move(boundOf(this), 'zoomTo()', options, (orbit) =>
      startMove(orbit, [[orbit.zoom, zoom]], options)
    );
  }

  /** Moves the focus to a world point. The shift lasts until `reset()`. */
  moveTo(point: VectorLike, options: MoveOptions = {}): Promise<MoveResult> {
    const focus = toPoint('moveTo()', 'point', point);
    return move(boundOf(this), 'moveTo()', options, (orbit) =>
      startMove(orbit, focusGoals(orbit, focus), options)
    );
  }

  /** Moves the camera and its focus together, along an arc. */
  flyTo(goal: FlyToGoal, options?: MoveOptions): Promise<MoveResult>;
  /** The same, with a `path` or `duration: 'auto'`. */
  flyTo(goal: FlyToGoal, options?: FlightOptions): Promise<MoveResult>;
  flyTo(goal: FlyToGoal, options: FlightOptions = {}): Promise<MoveResult> {
    const focus = goal?.target === undefined ? null : toPoint('flyTo()', 'target', goal.target);
    const isFocusOnly = focus && goal.position === undefined;
    const position = isFocusOnly
      ? null
      : toPoint('flyTo()', 'position', goal?.position as VectorLike);
    if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfGoal(boundOf(this).view, goal);
    return move(boundOf(this), 'flyTo()', options, (orbit) => {
      const point = focus ?? orbit.focus;
      const goals = position ? placeGoals(orbit, position, point) : focusGoals(orbit, point);
      return startMove(orbit, goals, options);
    });
  }

  /** Frames an object, a box or a sphere of any size, from the present angle. */
  fit(subject: FitSubject, options?: FitOptions): Promise<MoveResult>;
  /** The same, with a `path` or `duration: 'auto'`. */
  fit(subject: FitSubject, options?: FitFlightOptions): Promise<MoveResult>;
  fit(subject: FitSubject, options: FitFlightOptions = {}): Promise<MoveResult> {
    checkFields('fit()', options, { padding: PADDING, by: FIT_BY });
    check('fit()', 'subject', subject, FIT_SUBJECT);
    const bound = boundOf(this);
    const shape = shapeOf(subject, options?.by, bound.view.ref.camera?.layers);
    if (!shape) {
      throw new Error(
        'fit() subject is empty or not finite. Wait until it has geometry with a size.'
      );
    }
    return move(bound, 'fit()', options, (orbit) =>
      fitShape(orbit, shape, bound.shot.ctx.fovY, options as FitOptions)
    );
  }

  /** Goes home: to the start values with no pan, shift or fit, unless `setHome` or `<AutoFit>` has moved that. */
  reset(options: MoveOptions = {}): Promise<MoveResult> {
    return move(boundOf(this), 'reset()', options, (orbit) =>
      moveToSetting(orbit, orbit.home, options)
    );
  }

  /** The view as it stands, as small plain JSON. */
  save(): SavedView {
    return withOrbit(boundOf(this), 'save()', (orbit) => saveOrbit(startOrbit(orbit)));
  }

  /** Moves to a saved view, given as the object or its text. A bad one throws and changes nothing. */
  restore(saved: SavedView | string, options: MoveOptions = {}): Promise<MoveResult> {
    const setting = readSavedView(saved);
    return move(boundOf(this), 'restore()', options, (orbit) =>
      moveToSetting(orbit, setting, options)
    );
  }
}

export function handleOf(bound: BoundShot): CameraHandle {
  return (bound.shot.handle ??= new CameraHandle(bound)) as CameraHandle;
}

/** The shot behind a handle that the app has passed to `owner`. Throws if it is no handle. */
export function checkHandle(owner: string, handle: CameraHandle): BoundShot {
  const fix = "Pass a camera's handle: a ref's current value, once it is mounted.";
  return handle instanceof CameraHandle ? boundOf(handle) : fail(owner, 'handle', handle, fix);
}

/** The handle of a view's or a shot's entity. */
export function getCameraHandle(entity: Entity): CameraHandle {
  return handleOf(findBoundShot(entity, 'getCameraHandle()'));
}

/** The world pose of a view's entity, a shot's entity or any three.js camera. */
export function getCameraPose(source: Entity | Camera, out: CameraPose = createPose()): CameraPose {
  if (typeof source !== 'number') return readCameraPose(source, out);
  const { view, shot } = findBoundShot(source, 'getCameraPose()');
  const camera = shot === view.shot ? view.ref.camera : null;
  if (camera) return readCameraPose(camera, out);
  out.position.copy(shot.pose.position);
  out.rotation.copy(shot.pose.rotation);
  return out;
}

/** The lens of a view's entity as it is now, with the camera's zoom folded in. */
export function getCameraLens(entity: Entity, out?: CameraLens): CameraLens {
  return lensOf(findBoundShot(entity, 'getCameraLens()').view, out);
}
