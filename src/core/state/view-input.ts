import type { CameraInput, Grip, Press, Stroke } from '../../contract/camera-input';
import { isKeyHeld, readPads, type Devices, type Pads } from './devices';

/** A pointer that is dragging on a view. */
export interface Drag extends Press {
  readonly isTouch: boolean;
  grip: Grip;
  /** Where it was when its movement was last turned into a stroke. */
  settledX: number;
  settledY: number;
  /** While true its movement is not a stroke: the view is disabled, or the page may scroll. */
  isMuted: boolean;
}

/** Drags, wheel travel and pinches, summed over some span of time. */
export class InputFrame {
  strokes: Stroke[] = [];
  strokeCount = 0;
  wheel = 0;
  pinch = 0;
  isFingerPinch = false;
  zoomX = 0;
  zoomY = 0;
  twist = 0;
  wasPressed = false;
  flick: Stroke | null = null;
  doubleTap: Press | null = null;
  /** A pointer was down for some of the time, though it may be up by now. */
  hadPress = false;
}

/** One view's input: this frame's, which parts see as `ctx.input`, and what has come since. */
export class ViewInput extends InputFrame implements CameraInput {
  readonly pending = new InputFrame();
  readonly drags: Drag[] = [];
  /** The grip of a drag that was written to `PointerInput` by hand. */
  writtenGrip: Grip | null = null;
  spanX = 0;
  spanY = 0;
  lookX = 0;
  lookY = 0;
  hasKeys = false;
  /** Keys are held, and go to some view on this one's canvas. */
  hasCanvasKeys = false;
  isLabelled = false;
  /** The codes of the keys that last typed `+` and `-`, which differ by layout. */
  readonly signKeys = new Map<string, string>();
  buttons = 0;

  constructor(readonly devices: Devices) {
    super();
  }

  get grip(): Grip | null {
    const { drags } = this;
    if (drags.length === 0) return this.writtenGrip;
    return drags.length > 1 && drags[0].isTouch ? 'two' : drags[0].grip;
  }

  get pads(): Pads {
    return readPads(this.devices);
  }

  isKeyDown(code: string): boolean {
    return this.hasKeys && isKeyHeld(this.devices, this.signKeys.get(code) ?? code);
  }

  isCanvasKeyDown(code: string): boolean {
    return this.hasCanvasKeys && isKeyHeld(this.devices, code);
  }
}
