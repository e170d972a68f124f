import type { InputClaims } from '../../contract/camera-input';
import type { Part } from '../state/part';
import type { View } from '../state/view';
import { acceptsInput, modifiersOf } from '../state/view-queries';

const claims = {
  drag: false,
  wheel: false,
  rightButton: false,
  pointerLock: false,
  embedded: false,
  code: '',
  isLabelled: false,
  key: false,
};

function ask(part: Part): void {
  part.definition.claim?.(claims, part.options);
}

function askClient({ client }: View['clients'][number]): void {
  client.claim?.(claims);
}

/** The live shot's rig, unless controls have taken its place. */
export function steeredRig({ live, clients }: View): Part | null {
  for (let i = 0; i < clients.length; i++) {
    if (clients[i].shot === live && clients[i].client.replacesRig) return null;
  }
  return live.rig;
}

/** The input that `view` would use right now. The result is reused by the next call. */
export function claimsOf(view: View, code = ''): Readonly<InputClaims> {
  claims.drag = claims.wheel = claims.rightButton = claims.pointerLock = claims.key = false;
  claims.embedded = view.options.embedded;
  claims.code = code;
  claims.isLabelled = !!view.options.label;
  if (acceptsInput(view)) {
    const rig = steeredRig(view);
    if (rig) ask(rig);
    modifiersOf(view, view.live).all.forEach(ask);
    claims.key &&= view.options.enableKeys;
  }
  view.clients.forEach(askClient);
  return claims;
}
