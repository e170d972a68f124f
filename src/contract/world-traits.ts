import { trait } from 'koota';

/** The value of the `Time` trait. */
export interface TimeState {
  /** Seconds in this frame, from 0 to 0.1. */
  delta: number;
  /** The sum of every `delta` so far, in seconds. */
  elapsed: number;
}

/** The value of the `PointerInput` trait. Distances are CSS pixels, y down. */
export interface PointerInputState {
  /** True while a press that began on a view is held. */
  isDragging: boolean;
  /** The cursor's movement to the right this frame; with two fingers, their midpoint's. */
  deltaX: number;
  /** The cursor's movement down this frame. */
  deltaY: number;
  /** Wheel travel this frame; positive zooms out. */
  scrollDelta: number;
  /** Each held pointer by its id, measured from the top left of the view it pressed. */
  pointers: Map<number, { x: number; y: number }>;
  /** The distance between two fingers, else 0. */
  pinchDistance: number;
  /** `pinchDistance` when this frame began. */
  prevPinchDistance: number;
  /** True for the frame in which one pointer was pressed and released within 8 px of travel. */
  hasTap: boolean;
  /** The last tap's distance from the left of its view. */
  tapX: number;
  /** The last tap's distance from the top of its view. */
  tapY: number;
}

/** World trait: the camera's clock, kept by `updateTime`. */
export const Time = trait((): TimeState => ({ delta: 0, elapsed: 0 }));

/** World trait: the `KeyboardEvent.code` of each held key. */
export const Keyboard = trait((): Set<string> => new Set());

/** World trait: this frame's mouse, pen and touch input. */
export const PointerInput = trait((): PointerInputState => ({
  isDragging: false,
  deltaX: 0,
  deltaY: 0,
  scrollDelta: 0,
  pointers: new Map(),
  pinchDistance: 0,
  prevPinchDistance: 0,
  hasTap: false,
  tapX: 0,
  tapY: 0,
}));
