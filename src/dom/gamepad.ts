import { readStick, RIGHT_STICK } from '../contract/stick';
import { NO_PADS, type Pads } from '../core/input/world-input';
import type { Runtime } from '../core/runtime/runtime';
import { listen, type Stop } from './listen';

/**
 * Lets a world read the gamepads. They send no events, so a read that finds one books a check for
 * the next animation frame, which wakes a resting view. Once nothing reads them, the checks end.
 */
export function connectGamepads({ input, views }: Runtime): Stop {
  let request = 0;
  let isAway = false;

  const check = (): void => {
    request = 0;
    input.pads = null;
    input.tracker?.update();
    for (let i = 0; i < views.length; i++) {
      const view = views[i];
      const isTurning = view.acceptsInput && readStick(input, view.options, RIGHT_STICK);
      if (isTurning || view.input.clients.some(usesPad)) view.wake();
    }
  };
  const recheck = (event?: Event): void => {
    if (event?.type === 'blur' || event?.type === 'focus') isAway = event.type === 'blur';
    cancelAnimationFrame(request);
    check();
  };

  input.getPads = (): Pads => {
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
    input.getPads = null;
    recheck();
  };
}

function usesPad(client: { usesPad(): boolean }): boolean {
  return client.usesPad();
}
