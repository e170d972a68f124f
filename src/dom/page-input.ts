import { CameraRef } from '../contract/entity-traits';
import { measureView } from '../core/frame/read-camera';
import { claimsOf } from '../core/input/claims';
import { unlockPointer } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import { wake } from '../core/state/view-queries';
import { describeView } from './describe-view';
import { GamepadListener } from './gamepad';
import { HoverListener } from './hover';
import { KeyboardListener } from './keyboard';
import { joinStops, listen, pageOf, type Stop } from './listen';
import { PointerListener } from './pointer';
import { claimSurface, sayBeside, watchSurface, type SurfaceNeeds } from './surface';
import { WheelListener } from './wheel';

/** In the capture phase, so that an app's `stopPropagation` cannot hide a release. */
const CAPTURE = { capture: true };
const ACTIVE = { passive: false };

interface Attachment {
  stop: Stop;
  /** A canvas's: the document that it was in, and how to dress it. */
  page?: Document;
  set?(needs: SurfaceNeeds): void;
}

/** All the DOM listeners of one world. They follow its views as those come, go and move. */
export class PageInput {
  private readonly pointer: PointerListener;
  private readonly wheel: WheelListener;
  private readonly keyboard: KeyboardListener;
  private readonly gamepads: GamepadListener;
  private readonly attachments = new Map<EventTarget, Attachment>();
  private readonly stop: Stop;

  constructor(readonly runtime: Runtime) {
    this.pointer = new PointerListener(runtime);
    this.wheel = new WheelListener(runtime);
    this.keyboard = new KeyboardListener(runtime);
    this.gamepads = new GamepadListener(runtime);
    runtime.onSync = this.refresh;
    // A view is made in its first frame, but its canvas may be touched before that.
    this.stop = runtime.world.onAdd(CameraRef, this.refresh);
    this.refresh();
  }

  dispose(): void {
    this.runtime.onSync = null;
    this.runtime.views.forEach(unlockPointer);
    this.pointer.releaseAll();
    this.keyboard.dispose();
    this.stop();
    for (const { stop } of this.attachments.values()) stop();
    this.attachments.clear();
  }

  private readonly refresh = (): void => {
    const { runtime, attachments } = this;
    const wanted = new Set<EventTarget>();
    const drop = (target: EventTarget): void => {
      const attachment = attachments.get(target);
      attachments.delete(target);
      attachment?.stop();
    };
    const want = <T extends EventTarget>(target: T, attach: (target: T) => Attachment): void => {
      wanted.add(target);
      if (!attachments.has(target)) attachments.set(target, attach(target));
    };

    const surfaces = new Map<HTMLElement, SurfaceNeeds>();
    const embedded = new Set<HTMLElement>();
    for (const entity of runtime.world.query(CameraRef)) {
      const { canvas, eventSource } = entity.get(CameraRef)!;
      if (!canvas?.style) {
        want(document, this.attachDocument);
        continue;
      }
      const root = canvas.getRootNode?.() as ShadowRoot | undefined;
      if (attachments.get(canvas)?.page !== canvas.ownerDocument) drop(canvas);
      want(canvas.ownerDocument ?? document, this.attachDocument);
      want(canvas, this.attachCanvas);
      if (root?.mode === 'closed') want(root, this.attachPresses);
      if (eventSource) want(eventSource, this.attachElement);

      const view = runtime.shots.get(entity)?.view;
      const claims = view && claimsOf(view);
      const needs = surfaces.get(canvas) ?? { touchAction: '', isFocusable: false, label: '' };
      surfaces.set(canvas, needs);
      const label = view?.options.label;
      if (claims?.embedded) embedded.add(canvas);
      needs.label ||= label ?? '';
      needs.isFocusable = !!needs.label || embedded.has(canvas);
      if (view) view.onRest = label ? () => sayBeside(canvas, describeView(view)) : null;
      if (!claims || claims.drag || claims.wheel) needs.touchAction = 'none';
      if (needs.touchAction && embedded.has(canvas)) needs.touchAction = 'pan-y';
    }
    // With no canvas to listen on, input is taken from the whole page.
    if (surfaces.size === 0) {
      want(document, this.attachDocument);
      want(window, this.attachElement);
    }

    for (const target of attachments.keys()) if (!wanted.has(target)) drop(target);
    for (const [canvas, needs] of surfaces) attachments.get(canvas)?.set?.(needs);
  };

  /** No event says that a canvas has moved to another document or root, so any hint prompts a look. */
  private readonly review = (): void => {
    if (this.runtime.isAlive) this.refresh();
  };

  private readonly attachDocument = (page: Document): Attachment => {
    const { pointer, keyboard } = this;
    const hover = new HoverListener(this.runtime);
    const leave = (event: Event): void => {
      hover.leave();
      pointer.releaseIn(pageOf(event));
      keyboard.releaseAll();
      this.review();
    };
    const handlers = {
      pointermove: pointer.move,
      pointerup: pointer.up,
      pointercancel: pointer.up,
      pointerout: pointer.leave,
      pointerlockchange: pointer.lockChange,
      keydown: keyboard.down,
      keyup: keyboard.up,
      visibilitychange: leave,
    };
    // The window hears all that the document does, and also what is sent to the window alone.
    const root = page.defaultView ?? page;
    const stop = joinStops(
      this.attachPresses(root).stop,
      listen(root, handlers, CAPTURE),
      listen(root, { pointermove: hover.move, pointerout: hover.leave }, CAPTURE),
      hover.leave,
      listen(root, { blur: leave, pagehide: leave }, {}),
      this.gamepads.connect(page.defaultView ?? window),
      this.watchReducedMotion(page.defaultView ?? window),
      // The releases would no longer be heard.
      () => pointer.releaseIn(page),
      keyboard.releaseAll
    );
    return { stop };
  };

  /** These need the element that was pressed, which a closed shadow root hides from the window. */
  private readonly attachPresses = (root: EventTarget): Attachment => {
    const { down, focus, menu, keepDrag } = this.pointer;
    const handlers = {
      pointerdown: down,
      mousedown: focus,
      contextmenu: menu,
      dragstart: keepDrag,
      selectstart: keepDrag,
    };
    return { stop: listen(root, handlers, CAPTURE) };
  };

  /** These are heard on elements: an active listener on the page would slow all scrolling. */
  private readonly attachElement = (target: EventTarget): Attachment => {
    const { wheel, gesture } = this.wheel;
    const handlers = {
      wheel,
      gesturestart: gesture,
      gesturechange: gesture,
      gestureend: gesture,
      touchmove: this.pointer.keepDrag,
    };
    return { stop: listen(target, handlers, ACTIVE) };
  };

  private readonly attachCanvas = (canvas: HTMLElement): Attachment => {
    const surface = claimSurface(canvas);
    const stop = joinStops(
      this.attachElement(canvas).stop,
      listen(canvas, { pointerover: this.review, focus: this.review }, {}),
      watchSurface(canvas, this.measureViews),
      surface.stop
    );
    return { stop, set: surface.set, page: canvas.ownerDocument };
  };

  private readonly measureViews = (): void => {
    this.review();
    for (const view of this.runtime.views) {
      measureView(view);
      wake(view);
    }
  };

  private watchReducedMotion(host: Window): Stop {
    const query = host.matchMedia?.('(prefers-reduced-motion: reduce)');
    const read = (): void => {
      this.runtime.devices.prefersReducedMotion = !!query?.matches;
      for (const view of this.runtime.views) wake(view);
    };
    read();
    query?.addEventListener?.('change', read);
    return () => query?.removeEventListener?.('change', read);
  }
}
