import type { Entity } from 'koota';
import { Euler, type EulerOrder, type Quaternion, type QuaternionLike } from 'three';
import { POSITIVE, VECTOR, type Rule } from '../../contract/check';
import type { Fields, OptionsSpec } from '../../contract/options';
import { defineOptionsTrait, type Binding, type OptionsTrait } from '../../contract/options-trait';
import { checkShot, SHOT_RULES, shotDefaults, type ShotOptions } from '../../contract/shot-options';
import type { Pose } from '../../contract/shot-pose';
import { isVectorLike, readVector, type VectorLike } from '../../math/vector';
import { Shot } from '../pipeline/shot';
import type { Runtime } from '../runtime/runtime';
import { setStatus } from '../view/events';
import type { View } from '../view/view';
import { Director } from './director';
import type { Rank } from './roster';

/** A rotation: an `Euler`, a `Quaternion`, `[x, y, z, order?]` in radians, or `[x, y, z, w]`. */
export type RotationLike =
  Euler | QuaternionLike | VectorLike | readonly [number, number, number, EulerOrder | number];

/** The options of a shot: the value of the `CameraShot` trait. */
export interface CameraShotOptions extends ShotOptions, Rank {
  /** The view that it belongs to, by entity or name. Default: the first. */
  view?: Entity | string;
  /** Where it stands with no rig, in world units. @default [0, 0, 0] */
  position?: VectorLike;
  /** How it is turned, unless a rig or `lookAt` turns it. Default: looking down −Z. */
  rotation?: RotationLike;
  /** The lens's zoom factor. Default: the camera's own. */
  zoom?: number;
}

const ROTATION: Rule = [
  (value) => {
    const isList = Array.isArray(value);
    const last = (isList ? value[3] : (value as QuaternionLike).w) ?? 0;
    const isOrder = /^(XYZ|XZY|YXZ|YZX|ZXY|ZYX)$/.test(last);
    return isVectorLike(isList ? value.slice(0, 3) : value) && (Number.isFinite(last) || isOrder);
  },
  'Pass [x, y, z] in radians, an Euler or a Quaternion.',
];

const VIEW: Rule = [
  (value) => typeof value === 'string' || Number.isInteger(value),
  "Pass a view's name or entity.",
];

const SHOT_SPEC: OptionsSpec<CameraShotOptions> = {
  name: 'VirtualCamera',
  defaults: () => ({
    ...shotDefaults(),
    view: undefined,
    active: true,
    priority: 0,
    position: undefined,
    rotation: undefined,
    zoom: undefined,
  }),
  rules: { ...SHOT_RULES, view: VIEW, position: VECTOR, rotation: ROTATION, zoom: POSITIVE },
  check: checkShot,
};

const euler = new Euler();

function readRotation(value: RotationLike, out: Quaternion): void {
  if (Array.isArray(value)) {
    if (typeof value[3] === 'number') out.fromArray(value).normalize();
    else out.setFromEuler(euler.set(value[0], value[1], value[2], value[3] ?? 'XYZ'));
  } else if ('w' in value) out.copy(value).normalize();
  else {
    const { x, y, z, order = 'XYZ' } = value as Euler;
    out.setFromEuler(euler.set(x, y, z, order));
  }
}

function findView({ views }: Runtime, wanted: CameraShotOptions['view']): View | undefined {
  if (wanted === undefined) return views[0];
  return views.find((view) => view.entity === wanted || view.shot.name === wanted);
}

class ShotBinding implements Binding {
  private readonly shot: Shot;
  private readonly director: Director;

  constructor(
    readonly host: View,
    entity: Entity,
    private readonly options: CameraShotOptions
  ) {
    this.shot = new Shot(host, entity, options, this);
    this.shot.place = (pose: Pose): void => {
      if (options.position) readVector(options.position, pose.position);
      if (options.rotation) readRotation(options.rotation, pose.rotation);
      if (options.zoom !== undefined) pose.zoom = options.zoom;
    };
    this.director = host.director ??= new Director(host);
    this.director.roster.add(this.shot, options);
    this.shot.changed(options as unknown as Fields);
  }

  changed(changes: Fields): void {
    this.shot.changed(changes);
    if (this.shot.isLive) setStatus(this.host, 'liveShot', this.shot.name);
  }

  isStale(): boolean {
    return findView(this.host.runtime, this.options.view) !== this.host;
  }

  dispose(): void {
    this.director.roster.remove(this.shot);
    this.shot.dispose();
  }
}

/** Makes an entity a shot: a camera that could be live. Add one rig's trait and any modifiers'. */
export const CameraShot: OptionsTrait<CameraShotOptions> = defineOptionsTrait(
  SHOT_SPEC,
  1,
  (runtime, entity, options) => {
    const view = findView(runtime, options.view);
    return view ? new ShotBinding(view, entity, options) : null;
  }
);
