import { CameraRef } from '../contract/entity-traits';
import { measureView } from '../core/frame/read-camera';
import { claimsOf } from '../core/input/claims';
import { unlockPointer } from '../core/input/pointer-lock';
import type { Runtime } from '../core/state/runtime';
import { wake } from '../core/state/view-queries';
import { connectGamepads } from './gamepad';
import { KeyboardListener } from './keyboard';
import { listen, type Stop } from './listen';
import { PointerListener } from './pointer';
import { claimSurface } from './surface';
import { WheelListener } from './wheel';

/** In the capture phase, so that an app's `stopPropagation` cannot hide a release. */
const CAPTURE = { capture: true };
const ACTIVE = { passive: false };

interface Attachment {
  stop: Stop;
  set?(isEmbedded: boolean): void;
}

/** All the DOM listeners of one world. They follow its views as those come and go. */
export class PageInput {
  private readonly pointer: PointerListener;
  private readonly wheel: WheelListener;
  private readonly keyboard: KeyboardListener;
  private readonly attachments = new Map<EventTarget, Attachment>();
  private readonly stops: Stop[];

  constructor(readonly runtime: Runtime) {
    this.pointer = new PointerListener(runtime);
    this.wheel = new WheelListener(runtime);
    this.keyboard = new KeyboardListener(runtime);
    runtime.onSync = this.refresh;
    // A view is made in its first frame, but its canvas may be touched before that.
    this.stops = [
      runtime.world.onAdd(CameraRef, this.refresh),
      this.watchReducedMotion(),
      connectGamepads(runtime),
    ];
    this.refresh();
  }

  dispose(): void {
    this.runtime.onSync = null;
    this.runtime.views.forEach(unlockPointer);
    this.pointer.releaseAll();
    this.keyboard.dispose();
    for (const stop of this.stops) stop();
    for (const { stop } of this.attachments.values()) stop();
    this.attachments.clear();
  }

  private readonly refresh = (): void => {
    const { runtime, attachments } = this;
    const wanted = new Set<EventTarget>();
    const want = <T extends EventTarget>(target: T, attach: (target: T) => Attachment): void => {
      wanted.add(target);
      if (!attachments.has(target)) attachments.set(target, attach(target));
    };
    want(document, this.attachDocument);

    const embedded = new Set<EventTarget>();
    for (const entity of runtime.world.query(CameraRef)) {
      const { canvas, eventSource } = entity.get(CameraRef)!;
      if (!canvas?.style) continue;
      const surface = eventSource && canvas.style.pointerEvents === 'none' ? eventSource : canvas;
      const view = runtime.shots.get(entity)?.view;
      want(canvas.ownerDocument ?? document, this.attachDocument);
      want(surface, this.attachSurface);
      if (eventSource) want(eventSource, this.attachWheel);
      if (view && claimsOf(view).embedded) embedded.add(surface);
    }
    // With no canvas to listen on, the wheel is taken from the whole page.
    if (wanted.size === 1) want(window, this.attachWheel);

    for (const [target, attachment] of attachments) {
      if (wanted.has(target)) attachment.set?.(embedded.has(target));
      else if (attachments.delete(target)) attachment.stop();
    }
  };

  private readonly releaseAll = (): void => {
    this.pointer.releaseAll();
    this.keyboard.releaseAll();
  };

  private readonly attachDocument = (page: Document): Attachment => {
    const { pointer, keyboard, releaseAll } = this;
    const handlers = {
      pointerdown: pointer.down,
      pointermove: pointer.move,
      pointerup: pointer.up,
      pointercancel: pointer.up,
      pointerout: pointer.leave,
      pointerlockchange: pointer.lockChange,
      contextmenu: pointer.menu,
      keydown: keyboard.down,
      keyup: keyboard.up,
      visibilitychange: releaseAll,
    };
    // The window hears all that the document does, and also what is sent to the window alone.
    const root = page.defaultView ?? page;
    return joinStops(listen(root, handlers, CAPTURE), listen(root, { blur: releaseAll }, {}));
  };

  /** The wheel is heard on elements: an active listener on the page would slow all scrolling. */
  private readonly attachWheel = (target: EventTarget): Attachment => {
    const { wheel, gesture, touchMove } = this.wheel;
    const handlers = {
      wheel,
      gesturestart: gesture,
      gesturechange: gesture,
      gestureend: gesture,
      touchmove: touchMove,
    };
    return { stop: listen(target, handlers, ACTIVE) };
  };

  private readonly attachSurface = (element: HTMLElement): Attachment => {
    const surface = claimSurface(element);
    const observer = globalThis.ResizeObserver && new ResizeObserver(this.measureViews);
    observer?.observe(element);
    const { stop } = joinStops(this.attachWheel(element).stop, surface.stop, () =>
      observer?.disconnect()
    );
    return { stop, set: surface.set };
  };

  private readonly measureViews = (): void => {
    for (const view of this.runtime.views) {
      measureView(view);
      wake(view);
    }
  };

  private watchReducedMotion(): Stop {
    const query = window.matchMedia?.('(prefers-reduced-motion: reduce)');
    const read = (): void => {
      this.runtime.devices.prefersReducedMotion = !!query?.matches;
      for (const view of this.runtime.views) wake(view);
    };
    read();
    query?.addEventListener?.('change', read);
    return () => query?.removeEventListener?.('change', read);
  }
}

function joinStops(...stops: Stop[]): Attachment {
  return { stop: () => stops.forEach((stop) => stop()) };
}
