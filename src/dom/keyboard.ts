import { getRuntime } from '../core/bind/get-runtime';
import { claimsOf } from '../core/input/claims';
import { lockedView } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { wake } from '../core/state/view-queries';
import { takeLabelKey } from './label-keys';
import { originOf, pageOf } from './listen';
import { isPageKey, isShutOut } from './page-keys';
import { isOutOfSight } from './surface';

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
  const keyView = findKeyView(pageViews());
  for (const listener of listeners) listener.route(keyView);
}

function focusBeside({ ref: { canvas } }: View): Element | null | undefined {
  return (canvas?.getRootNode?.() as Document | ShadowRoot | undefined)?.activeElement;
}

function hasFocus(view: View): boolean {
  return !!view.ref.canvas && focusBeside(view) === view.ref.canvas;
}

/** Where a key was pressed. A closed shadow root shows that only to what is inside it. */
function focusOf(event: Event): Element {
  const origin = originOf(event);
  const hidden = pageViews()
    .map(focusBeside)
    .find((focus) => {
      const root = focus?.getRootNode() as ShadowRoot | undefined;
      return root?.mode === 'closed' && focus!.ownerDocument === pageOf(event);
    });
  return hidden ?? origin;
}

/** False if a key pressed on `focus` cannot be meant for `view`. */
function isInReach({ ref: { canvas } }: View, page: Document, focus: Element): boolean {
  if (!canvas?.ownerDocument) return true;
  return canvas.ownerDocument === page && !isOutOfSight(canvas) && !isShutOut(canvas, focus);
}

/** A focused view; else, of those with no label, the one last pressed or the first. */
function findKeyView(views: View[]): View | undefined {
  const pressed = lastPressed?.deref();
  const ranked = pressed && views.includes(pressed) ? [pressed, ...views] : views;
  return (
    ranked.find(hasFocus) ??
    ranked.find((other) => !other.options.label && (other === pressed || takesKeys(other))) ??
    ranked[0]
  );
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
    if (!code) return;
    const { devices } = getRuntime(this.runtime.world);
    const focus = focusOf(event);
    const views = pageViews().filter((view) => isInReach(view, pageOf(event), focus));
    const keyView = findKeyView(views);
    if (isPageKey(code, focus, keyView?.ref.canvas, !!lockedView())) return;
    // macOS sends no `keyup` for a key while Meta is held.
    if (metaKey || code.startsWith('Meta')) return this.releaseAll();
    const view = this.route(keyView);
    devices.keyboard.add(code);
    devices.freshKeys.add(code);
    // With Alt or Ctrl a key is the browser's shortcut, such as going back.
    if (view && claimsOf(view, code).key && !event.altKey && !event.ctrlKey) event.preventDefault();
    if (view?.options.label) takeLabelKey(this.runtime, view, event);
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

  /** Sends this world's keys to `view`, if it is one of its own. An embedded or labelled one needs the focus. */
  route(view: View | undefined): View | null {
    const isOurs = view?.world === this.runtime.world;
    const isReady = isOurs && (hasFocus(view) || !(view.options.label || claimsOf(view).embedded));
    return (this.runtime.keyView = isReady ? view : null);
  }

  dispose(): void {
    this.releaseAll();
    this.runtime.keyView = undefined;
    listeners.delete(this);
  }
}
