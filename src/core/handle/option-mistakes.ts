// For development only: options of the handle's commands that have no effect.
import type { ShakeOptions } from '../../contract/shake-options';
import { keysOf, warnOfUnknownKeys } from '../../contract/unknown-keys';
import { warnOnce } from '../../contract/warn-once';
import type { MoveOptions } from '../../orbit/move';
import type { FitOptions } from '../../orbit/orbit-fit';
import type { View } from '../state/view';

function moveKeys(): string[] {
  return keysOf<MoveOptions>({ duration: 0, ease: 0, immediate: 0, essential: 0, path: 0 });
}

export function warnOfMoveOptions(view: View, owner: string, options: unknown): void {
  // camera-controls takes a boolean here.
  if (typeof options !== 'object') {
    const fix = 'Pass an object, such as { immediate: true } or { duration: 1 }.';
    warnOnce(view, `${owner} options is a ${typeof options}, and is ignored. ${fix}`);
  }
  const fitKeys = keysOf<Omit<FitOptions, keyof MoveOptions>>({ padding: 0, by: 0 });
  warnOfUnknownKeys(view, owner, options, [...moveKeys(), ...(owner === 'fit()' ? fitKeys : [])]);
}

export function warnOfGoal(view: View, goal: object): void {
  // A three.js camera or object has a position, and may well serve as a goal.
  if (Object.getPrototypeOf(goal) !== Object.prototype) return;
  warnOfUnknownKeys(view, "flyTo()'s goal", goal, ['position', 'target'], (key) => {
    if (key === 'lookAt') return 'Use target.';
    return moveKeys().includes(key) ? 'It belongs in the second argument.' : undefined;
  });
}

export function warnOfShakeOptions(view: View, options: unknown): void {
  const keys = keysOf<ShakeOptions>({
    amplitude: 0,
    duration: 0,
    frequency: 0,
    seed: 0,
    direction: 0,
  });
  warnOfUnknownKeys(view, 'shake()', options, keys, (key) =>
    key === 'intensity' || key === 'strength' ? 'Use amplitude.' : undefined
  );
}
