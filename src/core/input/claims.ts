import type { InputClaims } from '../../contract/camera-input';
import type { Part } from '../pipeline/part';
import type { View } from '../view/view';
import type { InputClient } from './input-client';

const claims = {
  drag: false,
  wheel: false,
  rightButton: false,
  pointerLock: false,
  embedded: false,
  code: '',
  key: false,
};

function ask(part: Part): void {
  part.definition.claim?.(claims, part.state);
}

function askClient(client: InputClient): void {
  client.claim(claims);
}

/** The live shot's rig, unless controls have taken its place. */
export function steeredRig({ live, input: { clients } }: View): Part | null {
  for (let i = 0; i < clients.length; i++) if (clients[i].drives === live) return null;
  return live.rig;
}

/** The input that `view` would use right now. The result is reused by the next call. */
export function claimsOf(view: View, code = ''): Readonly<InputClaims> {
  claims.drag = claims.wheel = claims.rightButton = claims.pointerLock = claims.key = false;
  claims.embedded = view.options.embedded;
  claims.code = code;
  if (view.acceptsInput) {
    const rig = steeredRig(view);
    if (rig) ask(rig);
    view.live.modifiers.refresh().all.forEach(ask);
    claims.key &&= view.options.enableKeys;
  }
  view.input.clients.forEach(askClient);
  return claims;
}
