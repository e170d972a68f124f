import type { Part } from '../pipeline/part';
import type { View } from '../view/view';
import type { InputClaims } from './camera-input';

const claims = {
  drag: false,
  wheel: false,
  rightButton: false,
  embedded: false,
  code: '',
  key: false,
};

function ask(part: Part): void {
  part.definition.claim?.(claims, part.state);
}

/** The input that `view` would use right now. The result is reused by the next call. */
export function claimsOf(view: View, code = ''): Readonly<InputClaims> {
  claims.drag = claims.wheel = claims.rightButton = claims.key = false;
  claims.embedded = view.options.embedded;
  claims.code = code;
  if (view.acceptsInput) {
    const { rig, modifiers } = view.live;
    if (rig) ask(rig);
    modifiers.refresh().all.forEach(ask);
    claims.key &&= view.options.enableKeys;
  }
  return claims;
}
