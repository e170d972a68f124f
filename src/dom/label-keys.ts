import { handleOf } from '../core/handle/camera-handle';
import { claimsOf, steeredRig } from '../core/input/claims';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';

/** Takes the keys that only a view with a `label` has: plus and minus, and Home. */
export function takeLabelKey(runtime: Runtime, view: View, event: KeyboardEvent): void {
  const { code, key } = event;
  const { signKeys } = view.input;
  for (const [sign, known] of signKeys) if (known === code) signKeys.delete(sign);
  if (event.altKey || event.ctrlKey) return;
  // Where plus needs Shift, it shares its key with the equals sign.
  const sign = key === '=' ? '+' : key;
  if ((sign === '+' || sign === '-') && claimsOf(view, sign).key) {
    signKeys.set(sign, code);
    event.preventDefault();
  }
  const isHome = code === 'Home' && !event.repeat && claimsOf(view, code).key;
  if (isHome && steeredRig(view)?.definition.withOrbit) {
    void handleOf(runtime.shots.get(view.live.entity)!).reset();
    view.steeredAt = view.realTime;
  }
}
