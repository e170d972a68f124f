import type { CameraInput, Stroke } from '../contract/camera-input';

/** CSS pixels that two fingers move before it is known what they mean. */
const DECISION = 8;
/** CSS pixels that each finger moves round the other before they turn, so that a pinch does not. */
const TWIST_START = 12;

/** What two fingers have done since they came down. */
export interface Fingers {
  mode: 'undecided' | 'tilt' | 'free';
  /** Their slide: all of it until the mode is decided, and then this frame's. */
  readonly slide: Stroke;
  /** CSS pixels that each has moved away from the other. */
  spread: number;
  /** Radians of turn that have been held back, or null once they turn. */
  heldTurn: number | null;
}

export function createFingers(): Fingers {
  const slide: Stroke = { grip: 'two', dx: 0, dy: 0, x: 0, y: 0 };
  return { mode: 'undecided', slide, spread: 0, heldTurn: 0 };
}

/** Takes in a frame of two fingers. Returns the radians, clockwise, that they turn the view by. */
export function readFingers(fingers: Fingers, input: CameraInput, canTilt: boolean): number {
  const { twist = 0, spanX = 0, spanY = 0, pinch, strokes } = input;
  const { slide } = fingers;
  if (fingers.mode !== 'undecided') slide.dx = slide.dy = 0;
  for (let i = 0; i < input.strokeCount; i++) {
    if (strokes[i].grip !== 'two') continue;
    slide.dx += strokes[i].dx;
    slide.dy += strokes[i].dy;
    slide.x = strokes[i].x;
    slide.y = strokes[i].y;
  }
  const reach = Math.hypot(spanX, spanY) / 2;
  const turn = (fingers.heldTurn ?? 0) + twist;
  const arc = Math.abs(turn) * reach;
  if (fingers.mode === 'undecided') {
    fingers.spread += pinch * reach;
    const other = Math.max(Math.abs(slide.dx), Math.abs(fingers.spread), arc);
    const rise = Math.abs(slide.dy);
    const isTilt = canTilt && rise > 2 * other && Math.abs(spanX) > Math.abs(spanY);
    if (Math.max(rise, other) >= DECISION) fingers.mode = isTilt ? 'tilt' : 'free';
  }
  const isTurning = fingers.mode === 'free' && (fingers.heldTurn === null || arc >= TWIST_START);
  fingers.heldTurn = isTurning ? null : turn;
  return isTurning ? turn : 0;
}
