/**
 * What is dragging: a mouse button, shift with the left one, one or two fingers, a captured mouse
 * with or without a button, or the right stick of the view's gamepad.
 */
export type Grip = 'left' | 'middle' | 'right' | 'shift' | 'one' | 'two' | 'lock' | 'stick';

/** One grip's movement in a frame, in CSS pixels from the view's top left. */
export interface Stroke {
  /** What was dragging. */
  grip: Grip;
  /** Movement to the right. */
  dx: number;
  /** Movement down. */
  dy: number;
  /** Where it ended. */
  x: number;
  /** Where it ended. */
  y: number;
}

/** One frame of input on one view. */
export interface CameraInput {
  /** What is held now, or null. */
  readonly grip: Grip | null;
  /** The drags of this frame; only the first `strokeCount` count. */
  readonly strokes: readonly Readonly<Stroke>[];
  /** How many of `strokes` belong to this frame. */
  readonly strokeCount: number;
  /** CSS pixels dragged to the right, by any grip. */
  readonly lookX: number;
  /** CSS pixels dragged down, by any grip. */
  readonly lookY: number;
  /** CSS pixels of wheel travel; positive zooms out. */
  readonly wheel: number;
  /** The logarithm of how much a pinch has spread. */
  readonly pinch: number;
  /** True if two fingers made the pinch, and not a trackpad. They may have been lifted since. */
  readonly isFingerPinch?: boolean;
  /** Where the wheel or pinch is, in CSS pixels from the view's left. */
  readonly zoomX: number;
  /** Where the wheel or pinch is, in CSS pixels from the view's top. */
  readonly zoomY: number;
  /** Radians that two fingers have turned, clockwise. */
  readonly twist?: number;
  /** CSS pixels from the first of two fingers to the second, to the right. */
  readonly spanX?: number;
  /** CSS pixels from the first of two fingers to the second, down. */
  readonly spanY?: number;
  /** True when a pointer has come down since the last frame, though it may be up again. */
  readonly wasPressed?: boolean;
  /** A drag that was let go while it moved, with `dx` and `dy` in CSS pixels a second; else null. */
  readonly flick?: Readonly<Stroke> | null;
  /** The second of two quick taps in one place, if it has just been released; else null. */
  readonly doubleTap?: Press | null;
  /** True when any key is held and the keys go to this view. */
  readonly hasKeys: boolean;
  /** True when the key with this `KeyboardEvent.code` is held and the keys go to this view. */
  isKeyDown(code: string): boolean;
  /** True when the view has a `label`. `isKeyDown` then also knows `'+'` and `'-'`, on any layout. */
  readonly isLabelled?: boolean;
  /** As `isKeyDown`, but the keys may go to any view on this canvas, as in split screen. */
  isCanvasKeyDown(code: string): boolean;
  /** The mouse buttons pressed on this view, as in `MouseEvent.buttons`. */
  readonly buttons: number;
  /** The gamepads, by index. */
  readonly pads: readonly (Gamepad | null)[];
}

/** The input that a rig or modifier uses. Each field starts false; set those that apply. */
export interface InputClaims {
  /** Drags: a press starts a gesture. */
  drag: boolean;
  /** The wheel and pinches: the page does not scroll or zoom. */
  wheel: boolean;
  /** The right button: no context menu opens. */
  rightButton: boolean;
  /** A click captures the mouse. */
  pointerLock: boolean;
  /** Leave plain wheels and vertical swipes to the page, and take keys only with focus. */
  embedded: boolean;
  /** The key in question, a `KeyboardEvent.code`. */
  readonly code: string;
  /** True when the view has a `label`. `code` may then be `'+'` or `'-'`. */
  readonly isLabelled?: boolean;
  /** That key: the page does not scroll. */
  key: boolean;
}

/** A pointer that was pressed on a view, in CSS pixels from the view's top left. It stays current. */
export interface Press {
  /** Where it is. */
  readonly x: number;
  /** Where it is. */
  readonly y: number;
  /** Where it came down. */
  readonly startX: number;
  /** Where it came down. */
  readonly startY: number;
  /** False once it has been released. */
  readonly isHeld: boolean;
}

/** What takes a view's input on terms of its own, whichever shot is live, as the controls do. */
export interface InputClient {
  /** True: its shot's rig gets no input. Default false. */
  readonly replacesRig?: boolean;
  /** Says which input it uses. */
  claim?(claims: InputClaims): void;
  /** Runs each frame, after the live shot's input. True if it is steering the camera. */
  poll(): boolean | void;
  /** Asked of each new finger. True takes it, so that it is no part of any drag. */
  takeTouch?(press: Press): boolean;
  /** Asked while the view rests, since gamepads send no events. True wakes the view. */
  usesPad?(): boolean;
}
