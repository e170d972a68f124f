// Which of an orbit's actions each button, touch and key stands for.
import type { Grip, InputClaims } from '../contract/camera-input';
import type { OrbitAction, OrbitOptions } from './orbit-options';

export function allow(action: OrbitAction, options: OrbitOptions): OrbitAction {
  if (action === 'orbit') return options.enableOrbit ? action : 'none';
  if (action === 'pan') return options.enablePan ? action : 'none';
  return options.enableZoom ? action : 'none';
}

export function actionOf(grip: Grip, options: OrbitOptions): OrbitAction {
  const { mouseButtons, touches } = options;
  if (grip === 'lock' || grip === 'stick') return allow('orbit', options);
  if (grip === 'one') return allow(touches?.one ?? 'orbit', options);
  if (grip === 'two') return allow(touches?.two ?? 'pan', options);
  if (grip === 'middle') return allow(mouseButtons?.middle ?? 'pan', options);
  if (grip === 'right') return allow(mouseButtons?.right ?? 'pan', options);
  const left = mouseButtons?.left ?? 'orbit';
  return grip === 'left' ? allow(left, options) : swap(left, options);
}

/** What Shift makes of an action: orbit and pan change places. */
export function swap(action: OrbitAction, options: OrbitOptions): OrbitAction {
  if (action === 'zoom' || action === 'none') return allow(action, options);
  // With nothing to swap to, Shift is held for some other reason, such as to sprint.
  const swapped = allow(action === 'orbit' ? 'pan' : 'orbit', options);
  return swapped === 'none' ? allow(action, options) : swapped;
}

export function claimOrbitInput(claims: InputClaims, options: OrbitOptions): void {
  claims.embedded ||= options.embedded;
  if (!options.enabled) return;
  claims.drag ||= options.enableOrbit || options.enablePan || options.enableZoom;
  claims.pointerLock ||= options.pointerLock;
  claims.wheel ||= options.enableZoom;
  claims.rightButton ||= actionOf('right', options) !== 'none';
  claims.key ||= options.enableKeys && takesKey(claims, options);
}

function takesKey({ code, isLabelled }: InputClaims, options: OrbitOptions): boolean {
  if (code.startsWith('Arrow')) {
    const action = isLabelled ? swap(options.keys, options) : allow(options.keys, options);
    return action !== 'none';
  }
  if (!isLabelled) return false;
  return code === 'Home' || (options.enableZoom && /^([+-]|PageUp|PageDown)$/.test(code));
}
