import type { World } from 'koota';
import { check, FUNCTION } from '../../contract/check';
import {
  codeOf,
  GAMEPAD,
  INPUT_ID,
  isButtonDown,
  isPadButtonDown,
  KEYBOARD,
  keyId,
  MOUSE,
  padId,
} from '../../contract/input-id';
import { getRuntime } from '../bind/get-runtime';
import { isKeyHeld, readPads } from '../state/devices';
import type { Runtime } from '../state/runtime';
import { wake } from '../state/view-queries';

type InputListener = (id: number, pressed: boolean) => void;

/** `isHeld` keeps the pads polled for the rest of its frame, and through the next. */
const PAD_FRAMES = 2;
const MOUSE_BUTTONS = 5;

/** Finds presses and releases by comparing the world's input with what it held before. */
class ButtonTracker {
  /** Replaced and never changed, so that a listener may unsubscribe while it is called. */
  listeners: readonly { call: InputListener }[] = [];
  padFrames = 0;
  /** Pad buttons pressed since the last frame. */
  readonly fresh = new Set<number>();
  private readonly held: number[] = [];
  private isUpdating = false;
  private hasWarned = false;

  constructor(private readonly runtime: Runtime) {}

  update(): void {
    const { held, runtime } = this;
    const { devices } = runtime;
    // What a listener itself changes is found by the next update.
    if (this.isUpdating) return;
    this.isUpdating = true;
    const usesPads = this.listeners.length > 0 || this.padFrames > 0;
    let keyCount = 0;
    for (let i = held.length - 1; i >= 0; i--) {
      const id = held[i];
      if (!this.isStillDown(id, usesPads)) this.tell(held.splice(i, 1)[0], false);
      else if (id >> 28 === KEYBOARD) keyCount++;
    }
    if (keyCount !== devices.keyboard.size) devices.keyboard.forEach(this.pressKey);
    for (let button = 0; devices.buttons !== 0 && button < MOUSE_BUTTONS; button++) {
      if (isButtonDown(devices.buttons, button)) this.press((MOUSE << 28) | button);
    }
    for (let pad = 0; usesPads && pad < readPads(devices).length; pad++) {
      const buttons = readPads(devices)[pad]?.buttons;
      for (let i = 0; buttons && i < buttons.length; i++) {
        if (buttons[i].pressed) this.press(padId(i, pad));
      }
    }
    this.isUpdating = false;
  }

  endFrame(): void {
    if (this.padFrames > 0) this.padFrames--;
    if (this.fresh.size > 0) this.fresh.clear();
  }

  private isStillDown(id: number, usesPads: boolean): boolean {
    const { devices } = this.runtime;
    if (id >> 28 === KEYBOARD) return devices.keyboard.has(codeOf(id));
    if (id >> 28 === MOUSE) return isButtonDown(devices.buttons, id);
    return usesPads && isPadButtonDown(readPads(devices), id);
  }

  private readonly pressKey = (code: string): void => this.press(keyId(code));

  private press(id: number): void {
    if (this.held.includes(id)) return;
    this.held.push(id);
    if (id >> 28 === GAMEPAD) this.fresh.add(id);
    this.tell(id, true);
  }

  private tell(id: number, pressed: boolean): void {
    for (const view of this.runtime.views) wake(view);
    for (const listener of this.listeners) {
      try {
        if (this.listeners.includes(listener)) listener.call(id, pressed);
      } catch (error) {
        if (!this.hasWarned) console.warn('koota-camera: an onInput listener threw.', error);
        this.hasWarned = true;
      }
    }
  }
}

function trackerOf(runtime: Runtime): ButtonTracker {
  return (runtime.buttonTracker ??= new ButtonTracker(runtime)) as ButtonTracker;
}

/** True while the key or button is down, and for the frame in which it was pressed and released. */
export function isHeld(world: World, id: number): boolean {
  check('isHeld()', 'id', id, INPUT_ID);
  const runtime = getRuntime(world);
  const { devices } = runtime;
  if (id >> 28 === KEYBOARD) return isKeyHeld(devices, codeOf(id));
  if (id >> 28 === MOUSE) return isButtonDown(devices.buttons | devices.freshButtons, id);
  const tracker = trackerOf(runtime);
  tracker.padFrames = PAD_FRAMES;
  return tracker.fresh.has(id) || isPadButtonDown(readPads(devices), id);
}

/** Calls `listener` for each press and release from now on. Returns the function that stops it. */
export function onInput(
  world: World,
  listener: (id: number, pressed: boolean) => void
): () => void {
  check('onInput()', 'listener', listener, FUNCTION);
  const tracker = trackerOf(getRuntime(world));
  const entry = { call: listener };
  // What is held already is no new press.
  tracker.padFrames = PAD_FRAMES;
  tracker.update();
  tracker.listeners = [...tracker.listeners, entry];
  return () => {
    tracker.listeners = tracker.listeners.filter((other) => other !== entry);
  };
}
