import { Vector3 } from 'three';
import type { View } from '../core/state/view';
import { create, named, STYLES } from './panel-dom';

/** Real seconds that the plot spans. */
const SPAN = 6;
/** Frames kept: enough for that at 240 Hz. */
const CAPACITY = 1500;
const SVG = 'http://www.w3.org/2000/svg';

/** One quantity over time, as a line that is scaled to its peak. */
class Trace {
  readonly element: HTMLElement;
  readonly values = new Float64Array(CAPACITY);
  private readonly caption: HTMLElement;
  private readonly line = document.createElementNS(SVG, 'polyline');

  constructor(
    private readonly name: string,
    color: string
  ) {
    const svg = named(`${name} over time`, document.createElementNS(SVG, 'svg'));
    svg.setAttribute('role', 'img');
    svg.setAttribute('viewBox', `${-SPAN} -1.1 ${SPAN} 1.15`);
    svg.setAttribute('preserveAspectRatio', 'none');
    svg.style.cssText = STYLES.plot;
    this.line.style.cssText = `fill:none;stroke:${color};vector-effect:non-scaling-stroke`;
    svg.append(this.line);
    this.caption = named(name, create('div', `color:${color}`));
    this.element = create('div', '', {}, this.caption, svg);
  }

  /** `frames` are indices, the latest first. */
  draw(frames: readonly number[], times: Float64Array): void {
    const { values } = this;
    const peak = frames.reduce((most, i) => Math.max(most, values[i]), 0);
    const pointOf = (i: number): string =>
      `${(times[i] - times[frames[0]]).toFixed(3)},${(-values[i] / (peak || 1)).toFixed(3)}`;
    this.line.setAttribute('points', frames.map(pointOf).join(' '));
    const now = values[frames[0]] ?? 0;
    this.caption.textContent = `${this.name} ${now.toFixed(2)}, peak ${peak.toFixed(2)}`;
  }
}

/** Plots the arm's length and the camera's speed in every frame, so that a jump shows as a spike. */
export class MotionPlot {
  readonly element: HTMLElement;
  private readonly arm = new Trace('Arm length', '#ffd479');
  private readonly speed = new Trace('Camera speed', '#7fe0a8');
  private readonly times = new Float64Array(CAPACITY);
  private readonly position = new Vector3();
  private view: View | null = null;
  /** Frames noted so far, and how many of them have been drawn. */
  private count = 0;
  private drawn = -1;

  constructor() {
    this.element = create('div', '', {}, this.arm.element, this.speed.element);
  }

  /** Notes the view's last frame, if that is new. */
  sample(view: View): void {
    if (!view.hasPose) return;
    const { position, pivot } = view.pose;
    const dt = view.realTime - this.times[(this.count - 1) % CAPACITY];
    // A snapshot may turn the view's clock back.
    const isFirst = view !== this.view || dt < 0;
    if (isFirst) this.count = 0;
    else if (dt === 0) return;
    const at = this.count++ % CAPACITY;
    this.view = view;
    this.times[at] = view.realTime;
    this.arm.values[at] = pivot ? position.distanceTo(pivot) : 0;
    this.speed.values[at] = isFirst ? 0 : position.distanceTo(this.position) / dt;
    this.position.copy(position);
  }

  draw(): void {
    const { count, times } = this;
    if (count === this.drawn) return;
    this.drawn = count;
    const frames = Array.from(
      { length: Math.min(count, CAPACITY) },
      (_, age) => (count - 1 - age) % CAPACITY
    ).filter((i, _, [latest]) => times[latest] - times[i] <= SPAN);
    this.arm.draw(frames, times);
    this.speed.draw(frames, times);
  }
}
