import type { BlendOptions } from '../../contract/blend-options';
import type { Fields } from '../../contract/options';
import { keysOf, warnOfUnknownKeys } from '../../contract/unknown-keys';
import type { View } from '../state/view';

/** Warns of unknown keys inside the objects among a view's, a shot's or a built-in part's options. */
export function warnOfNestedKeys(view: View, name: string, options: Fields): void {
  const blendKeys = keysOf<BlendOptions>({
    duration: 0,
    ease: 0,
    path: 0,
    essential: 0,
    aim: 0,
    freeze: 0,
  });
  const look = (path: string, value: unknown, known: string[]): void =>
    warnOfUnknownKeys(view, `<${name}> ${path}`, value, known);
  const listed = (key: string): [number, Fields][] => [
    ...((options[key] ?? []) as Fields[]).entries(),
  ];
  if (name === 'CameraRenderer' || name === 'VirtualCamera') {
    look('blend', options.blend, blendKeys);
    for (const [i, rule] of listed('blends')) {
      look(`blends[${i}]`, rule, [...blendKeys, 'from', 'to']);
    }
  }
  if (name === 'CameraRenderer' || name === 'OrbitRig') {
    look('mouseButtons', options.mouseButtons, ['left', 'middle', 'right']);
    look('touches', options.touches, ['one', 'two']);
  }
  if (name === 'ShotSequence') {
    for (const [i, step] of listed('steps')) {
      look(`steps[${i}]`, step, ['shot', 'hold', 'blend']);
      look(`steps[${i}] blend`, step.blend, blendKeys);
    }
  }
}
