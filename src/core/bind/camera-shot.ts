import type { Entity } from 'koota';
import { POSITIVE, VECTOR, type Rule } from '../../contract/check';
import type { OptionsSpec } from '../../contract/options';
import { defineOptionsTrait, type OptionsTrait } from '../../contract/options-trait';
import type { OptionsRecord } from '../../contract/reconcile-options';
import { readRotation, ROTATION, type RotationLike } from '../../contract/rotation-like';
import { checkShot, SHOT_RULES, shotDefaults, type ShotOptions } from '../../contract/shot-options';
import { readVector, type VectorLike } from '../../math/vector';
import { DIRECTOR } from '../frame/director';
import { reviewShot } from '../frame/rank-shots';
import type { Runtime } from '../state/runtime';
import type { Rank, Shot } from '../state/shot';
import type { View } from '../state/view';
import { nameOf, wake } from '../state/view-queries';
import { addShot, changeShot, createShot, removeShot, type Binding } from './binding';
import { binders } from './bindings';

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
    keepWarm: false,
    position: undefined,
    rotation: undefined,
    zoom: undefined,
  }),
  rules: { ...SHOT_RULES, view: VIEW, position: VECTOR, rotation: ROTATION, zoom: POSITIVE },
  check: checkShot,
};

function findView({ views }: Runtime, wanted: CameraShotOptions['view']): View | undefined {
  if (wanted === undefined) return views[0];
  return views.find((view) => view.entity === wanted || nameOf(view) === wanted);
}

/** Accessors notice a write to the live options, so no frame has to look through every shot. */
function watchRank(view: View, shot: Shot, rank: Rank): void {
  for (const key of ['active', 'priority', 'keepWarm'] as const) {
    let value = rank[key];
    Object.defineProperty(rank, key, {
      configurable: true,
      enumerable: true,
      get: () => value,
      set(next: typeof value): void {
        if (next === value) return;
        value = next;
        if (shot.isAlive) reviewShot(view, shot);
      },
    });
  }
}

function bindShot(runtime: Runtime, record: OptionsRecord): Binding | null {
  const options = record.options as unknown as CameraShotOptions;
  const view = findView(runtime, options.view);
  if (!view) return null;
  const shot = createShot(view, record.entity, options);
  const bound = addShot(runtime, view, shot);
  shot.place = (pose): void => {
    if (options.position) readVector(options.position, pose.position);
    if (options.rotation) readRotation(options.rotation, pose.rotation);
    pose.zoom = options.zoom ?? pose.zoom;
  };
  view.director = DIRECTOR;
  view.shots.add(shot);
  watchRank(view, shot, options);
  reviewShot(view, shot);
  changeShot(bound, record.options);
  return {
    bound,
    host: view.shot,
    changed: (changes) => changeShot(bound, changes),
    isStale: () => findView(runtime, options.view) !== view,
    dispose(): void {
      view.shots.delete(shot);
      view.cues.delete(shot);
      view.mustChoose = true;
      wake(view);
      removeShot(bound);
    },
  };
}

/** Makes an entity a shot: a camera that could be live. Add one rig's trait and any modifiers'. */
export const CameraShot: OptionsTrait<CameraShotOptions> = defineOptionsTrait(SHOT_SPEC, 'shot');
binders.shot = bindShot;
