import type { Grip, Stroke } from '../../contract/camera-input';
import type { InputFrame, ViewInput } from '../state/view-input';

/** Adds movement to a grip's stroke in `frame`, and returns the stroke. */
export function addStroke(frame: InputFrame, grip: Grip, dx: number, dy: number): Stroke {
  const { strokes } = frame;
  let at = 0;
  while (at < frame.strokeCount && strokes[at].grip !== grip) at++;
  const stroke = (strokes[at] ??= { grip, dx: 0, dy: 0, x: 0, y: 0 });
  if (at === frame.strokeCount) {
    frame.strokeCount++;
    stroke.grip = grip;
    stroke.dx = stroke.dy = 0;
  }
  stroke.dx += dx;
  stroke.dy += dy;
  return stroke;
}

/**
 * Turns the pointers' movement into a stroke. Browsers report each finger on its own, so this
 * waits for the frame, or for a change in what is held.
 */
export function settleDrags(input: ViewInput): void {
  const { drags, pending } = input;
  if (drags.length === 0) return;
  pending.hadPress = true;
  const grip = input.grip!;
  const a = drags[0];
  const b = grip === 'two' ? drags[1] : a;
  const dx = (a.x - a.settledX + (b.x - b.settledX)) / 2;
  const dy = (a.y - a.settledY + (b.y - b.settledY)) / 2;
  if (!a.isMuted && !b.isMuted) {
    if (dx !== 0 || dy !== 0) {
      const stroke = addStroke(pending, grip, dx, dy);
      stroke.x = (a.x + b.x) / 2;
      stroke.y = (a.y + b.y) / 2;
    }
    const oldX = b.settledX - a.settledX;
    const oldY = b.settledY - a.settledY;
    const x = b.x - a.x;
    const y = b.y - a.y;
    const before = oldX ** 2 + oldY ** 2;
    const after = x ** 2 + y ** 2;
    if (a !== b) {
      input.spanX = x;
      input.spanY = y;
    }
    if (before >= 1 && after >= 1 && (x !== oldX || y !== oldY)) {
      pending.pinch += Math.log(after / before) / 2;
      pending.isFingerPinch = true;
      pending.twist += Math.atan2(oldX * y - oldY * x, oldX * x + oldY * y);
      pending.zoomX = (a.x + b.x) / 2;
      pending.zoomY = (a.y + b.y) / 2;
    }
  }
  for (let i = 0; i < drags.length; i++) {
    drags[i].settledX = drags[i].x;
    drags[i].settledY = drags[i].y;
  }
}
