// What follows from a view's record, and the small writes that every layer makes to one.
import { arrangeModifiers, type Modifiers } from './modifiers';
import type { Shot } from './shot';
import type { CameraStatus } from './status';
import type { View } from './view';

export function nameOf(view: View, shot: Shot = view.shot): string {
  return shot.options.name ?? (shot === view.shot ? 'main' : `shot ${shot.entity.id()}`);
}

/** The view's shot of this name, its own included. */
export function findShot(view: View, name: string): Shot | undefined {
  let hidden: Shot | undefined;
  for (const shot of view.shots) {
    if (shot.options.name !== name) continue;
    if (!shot.isHidden) return shot;
    hidden = shot;
  }
  return hidden ?? (nameOf(view) === name ? view.shot : undefined);
}

export function acceptsInput({ options, shot, live }: View): boolean {
  return options.enabled && !options.paused && shot.enabled && live.enabled;
}

export function isMotionReduced({ options: { reducedMotion }, devices }: View): boolean {
  return reducedMotion === 'always' || (reducedMotion === 'user' && devices.prefersReducedMotion);
}

/** A lens value that a shot sets, or inherits from its view. */
export function lensOption(
  { options }: View,
  shot: Shot,
  name: 'fov' | 'near' | 'far'
): number | undefined {
  return shot.options[name] ?? (options.inheritLens ? options[name] : undefined);
}

/** A shot's modifiers, sorted again if any part in the view has come or gone. */
export function modifiersOf(view: View, shot: Shot): Modifiers {
  const { modifiers } = shot;
  if (modifiers.version !== view.partsVersion) {
    modifiers.version = view.partsVersion;
    const mayBorrow = shot.isAlive && shot !== view.shot;
    arrangeModifiers(modifiers, shot.ctx, mayBorrow ? view.shot.modifiers.own : []);
  }
  return modifiers;
}

/** Gives the view's next frame its length. */
export function setClocks(view: View, realDt: number): void {
  view.realDt = realDt;
  view.dt = realDt * view.options.timeScale!;
}

/** Asks for another frame. */
export function wake(view: View): void {
  view.isAwake = true;
  if (!view.isStepping) view.onWake?.();
}

/** Makes sure that `shot` is told when it is no longer updated. */
export function noteAwake({ awakeShots }: View, shot: Shot): void {
  if (!awakeShots.includes(shot)) awakeShots.push(shot);
}

export function setStatus<Key extends keyof CameraStatus>(
  view: View,
  key: Key,
  value: CameraStatus[Key]
): void {
  if (view.status[key] === value) return;
  view.status = { ...view.status, [key]: value };
  view.onStatus?.();
}
