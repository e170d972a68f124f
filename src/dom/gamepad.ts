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
export function connectGamepads(runtime: Runtime): Stop {
  const { devices, views } = runtime;
  let request = 0;
  let isAway = false;

  const check = (): void => {
    request = 0;
    devices.pads = null;
    runtime.buttonTracker?.update();
    for (let i = 0; i < views.length; i++) {
      const view = views[i];
      const isTurning =
        acceptsInput(view) && readStick(view.input, view.options, RIGHT_STICK, stick);
      if (isTurning || view.clients.some(usesPad)) wake(view);
    }
  };
  const recheck = (event?: Event): void => {
    if (event?.type === 'blur' || event?.type === 'focus') isAway = event.type === 'blur';
    cancelAnimationFrame(request);
    check();
  };

  devices.getPads = (): Pads => {
    try {
      const pads = isAway || document.hidden ? NO_PADS : navigator.getGamepads();
      if (pads.some(Boolean)) request ||= requestAnimationFrame(check);
      return pads;
    } catch {
      // The page is not allowed them, or the browser has none.
      return NO_PADS;
    }
  };
  const handlers = {
    gamepadconnected: recheck,
    blur: recheck,
    focus: recheck,
    visibilitychange: recheck,
  };
  const stop = listen(window, handlers, {});
  return () => {
    stop();
    devices.getPads = null;
    recheck();
  };
}

function usesPad({ client }: View['clients'][number]): boolean {
  return client.usesPad?.() === true;
}
