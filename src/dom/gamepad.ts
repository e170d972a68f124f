import { Vector2 } from 'three';
import { readStick, RIGHT_STICK } from '../contract/stick';
import { NO_PADS, type Pads } from '../core/state/devices';
import type { Runtime } from '../core/state/runtime';
import type { View } from '../core/state/view';
import { acceptsInput, wake } from '../core/state/view-queries';
import { listen, type Stop } from './listen';

const stick = new Vector2();

/**
 * Lets a world read the gamepads. They send no events, so a read that finds one books a check for
 * the next animation frame, which wakes a resting view. Once nothing reads them, the checks end.
 */
export class GamepadListener {
  /** The windows of the world's canvases. */
  private readonly hosts: { window: Window; isAway: boolean }[] = [];
  private request = 0;
  private requestedOf: Window | null = null;

  constructor(private readonly runtime: Runtime) {}

  /** Reads the pads through `window` for as long as the user has not left it. */
  connect(window: Window): Stop {
    const { hosts } = this;
    const { devices } = this.runtime;
    const host = { window, isAway: false };
    const recheck = (event?: Event): void => {
      if (event?.type === 'blur' || event?.type === 'focus') host.isAway = event.type === 'blur';
      this.requestedOf?.cancelAnimationFrame(this.request);
      this.check();
    };
    const handlers = {
      gamepadconnected: recheck,
      blur: recheck,
      focus: recheck,
      visibilitychange: recheck,
    };
    const stop = listen(window, handlers, {});
    hosts.push(host);
    devices.getPads = this.read;
    return () => {
      stop();
      hosts.splice(hosts.indexOf(host), 1);
      if (hosts.length === 0) devices.getPads = null;
      recheck();
    };
  }

  private readonly read = (): Pads => {
    const window = this.hosts.find(isAttended)?.window;
    try {
      const pads = window?.navigator.getGamepads() ?? NO_PADS;
      if (window && !this.requestedOf && pads.some(Boolean)) {
        this.request = window.requestAnimationFrame(this.check);
        this.requestedOf = window;
      }
      return pads;
    } catch {
      // The page is not allowed them, or the browser has none.
      return NO_PADS;
    }
  };

  private readonly check = (): void => {
    const { devices, views, buttonTracker } = this.runtime;
    this.requestedOf = devices.pads = null;
    buttonTracker?.update();
    for (let i = 0; i < views.length; i++) {
      const view = views[i];
      const isTurning =
        acceptsInput(view) && readStick(view.input, view.options, RIGHT_STICK, stick);
      if (isTurning || view.clients.some(usesPad)) wake(view);
    }
  };
}

function isAttended({ window, isAway }: { window: Window; isAway: boolean }): boolean {
  return !isAway && !window.document.hidden;
}

function usesPad({ client }: View['clients'][number]): boolean {
  return client.usesPad?.() === true;
}
