import { getRuntime } from '../core/bind/get-runtime';
import { claimsOf } from '../core/input/claims';
import { lockedView } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { wake } from '../core/state/view-queries';
import { originOf } from './listen';

/** Whatever takes arrow keys or text for itself. */
const CONTROLS =
  'input,textarea,select,audio,video,[contenteditable]:not([contenteditable=false]),' +
  'slider spinbutton textbox searchbox combobox listbox menu menubar radiogroup tablist tree grid'
    .split(' ')
    .map((role) => `[role=${role}]`)
    .join();

const BUTTONS = 'button,summary,[role=button]';

/** Shared by every world on the page, since the keys go to one view of them all. */
const listeners = new Set<KeyboardListener>();
let lastPressed: WeakRef<View> | null = null;

/** The views of every world that listens to the page. */
export function pageViews(): View[] {
  return [...listeners].flatMap((listener) => listener.runtime.views);
}

function takesKeys({ options, clients }: View): boolean {
  return (options.enabled && options.enableKeys) || clients.length > 0;
}

/** Sends the keys to `view` from now on, unless it could do nothing with them. */
export function givesKeysTo(view: View): void {
  if (takesKeys(view)) lastPressed = new WeakRef(view);
  for (const listener of listeners) listener.route();
}

function hasFocus({ ref: { canvas } }: View): boolean {
  return !!canvas && (canvas.getRootNode() as Document | ShadowRoot).activeElement === canvas;
}

/** A focused view, else the one last pressed, else the first. An embedded one needs the focus. */
function findKeyView(): View | undefined {
  const views = pageViews();
  const pressed = lastPressed?.deref();
  const ranked = pressed && views.includes(pressed) ? [pressed, ...views] : views;
  const view =
    ranked.find(hasFocus) ??
    ranked.find((other) => other === pressed || takesKeys(other)) ??
    ranked[0];
  return view && (hasFocus(view) || !claimsOf(view).embedded) ? view : undefined;
}

/** Tells the world that a key or button has changed. */
export function announce({ buttonTracker, views }: Runtime): void {
  buttonTracker?.update();
  for (const view of views) wake(view);
}

/** Keeps one world's `Keyboard` trait. */
export class KeyboardListener {
  constructor(readonly runtime: Runtime) {
    listeners.add(this);
  }

  readonly down = (event: KeyboardEvent): void => {
    const { code, metaKey } = event;
    const element = originOf(event) as HTMLElement;
    if (!code || element.isContentEditable || element.closest?.(CONTROLS)) return;
    // A Play button keeps the focus after it has captured the mouse, but not the keys.
    if (/Space|Enter/.test(code) && !lockedView() && element.closest?.(BUTTONS)) return;
    // macOS sends no `keyup` for a key while Meta is held.
    if (metaKey || code.startsWith('Meta')) return this.releaseAll();
    const { devices } = getRuntime(this.runtime.world);
    const view = this.route();
    devices.keyboard.add(code);
    devices.freshKeys.add(code);
    // With Alt or Ctrl a key is the browser's shortcut, such as going back.
    if (view && claimsOf(view, code).key && !event.altKey && !event.ctrlKey) event.preventDefault();
    announce(this.runtime);
  };

  readonly up = ({ code }: KeyboardEvent): void => {
    if (code?.startsWith('Meta')) this.releaseAll();
    else if (this.runtime.devices.keyboard.delete(code)) announce(this.runtime);
  };

  readonly releaseAll = (): void => {
    const { keyboard, freshKeys } = this.runtime.devices;
    keyboard.clear();
    freshKeys.clear();
    announce(this.runtime);
  };

  /** Decides which of this world's views, if any, the keys go to. */
  route(): View | null {
    const view = findKeyView();
    return (this.runtime.keyView = view?.world === this.runtime.world ? view : null);
  }

  dispose(): void {
    this.releaseAll();
    this.runtime.keyView = undefined;
    listeners.delete(this);
  }
}
