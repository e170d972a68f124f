import type { Grip, Stroke } from '../../contract/camera-input';

/** Drags, wheel travel and pinches, summed over some span of time. */
export class InputFrame {
  readonly strokes: Stroke[] = [];
  strokeCount = 0;
  wheel = 0;
  pinch = 0;
  zoomX = 0;
  zoomY = 0;
  /** A pointer was down for some of the time, though it may be up by now. */
  hadPress = false;

  get isEmpty(): boolean {
    return this.strokeCount === 0 && this.wheel === 0 && this.pinch === 0;
  }

  /** The stroke to add this grip's movement to. */
  stroke(grip: Grip): Stroke {
    const { strokes } = this;
    for (let i = 0; i < this.strokeCount; i++) if (strokes[i].grip === grip) return strokes[i];
    const stroke = (strokes[this.strokeCount++] ??= { grip, dx: 0, dy: 0, x: 0, y: 0 });
    stroke.grip = grip;
    stroke.dx = stroke.dy = 0;
    return stroke;
  }

  clear(): void {
    this.strokeCount = this.wheel = this.pinch = 0;
    this.hadPress = false;
  }
}
