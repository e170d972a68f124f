import type { Entity } from 'koota';
import type { Fields } from '../../contract/options';
import { CameraOutput, IsBlending, IsLive } from '../../contract/output-traits';
import type { OptionsRecord } from '../../contract/reconcile-options';
import { declareBehaviors, removeBehavior } from '../frame/behaviors';
import { setTrait } from '../frame/publish';
import { ShotReader } from '../frame/shot-context';
import { giveBack } from '../state/modifiers';
import type { BoundShot, Runtime } from '../state/runtime';
import { Shot } from '../state/shot';
import type { View } from '../state/view';
import { nameOf, setStatus } from '../state/view-queries';

/** The view, shot or part that one options trait has made. */
export interface Binding {
  /** The shot that it is, or is on. */
  readonly bound: BoundShot;
  /** The shot that it cannot outlive. */
  readonly host: Shot | null;
  changed(changes: Fields): void;
  dispose(): void;
  /** True when it has to be made again, because its options now name another host. */
  isStale?(): boolean;
}

/** Returns null while what it depends on does not exist yet. */
export type Binder = (runtime: Runtime, record: OptionsRecord) => Binding | null;

export function createShot(view: View, entity: Entity, options: Shot['options']): Shot {
  return new Shot(entity, options, (shot) => new ShotReader(view, shot));
}

/** Lets parts and handles find a shot by its entity. */
export function addShot(runtime: Runtime, view: View, shot: Shot): BoundShot {
  const bound = { runtime, view, shot, onDispose: null };
  runtime.shots.set(shot.entity, bound);
  shot.hasStepped = true;
  return bound;
}

/** Applies a change to the options that every shot has. */
export function changeShot({ view, shot }: BoundShot, changes: Fields): void {
  if (shot === view.live) setStatus(view, 'liveShot', nameOf(view, shot));
  if ('behaviors' in changes) declareBehaviors(shot);
}

export function removeShot(bound: BoundShot): void {
  const { runtime, view, shot } = bound;
  for (const { key } of shot.behaviors) removeBehavior(shot, key);
  for (const lender of shot.modifiers.borrowed.keys()) giveBack(shot.modifiers, lender);
  shot.isAlive = false;
  runtime.shots.delete(shot.entity);
  view.clients = view.clients.filter((client) => client.shot !== shot);
  for (const output of [CameraOutput, IsLive, IsBlending])
    setTrait(view, shot.entity, output, false);
  bound.onDispose?.();
}
