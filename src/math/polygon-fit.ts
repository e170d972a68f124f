import { Vector2, type Vector2Like } from 'three';

/** A simple polygon, and an upright rectangle to keep inside it. A point is a tiny rectangle. */
export class PolygonFit {
  /** Half the rectangle's size. Keep it at least `2 * slack`. */
  readonly half = new Vector2();
  /** How far the rectangle may overlap an edge, so that an exact fit counts. */
  slack = 0;
  /** The line that `isCut` tests, from `from` at 0 to `to` at 1. */
  readonly from = new Vector2();
  readonly to = new Vector2();
  /** Where along that line the rectangle starts and stops cutting the edge last tested. */
  private enter = 0;
  private exit = 0;
  private bestSq = 0;
  private readonly goal = new Vector2();
  private readonly spot = new Vector2();

  constructor(readonly points: readonly Vector2[]) {}

  contains(point: Vector2Like): boolean {
    const { points } = this;
    let inside = false;
    for (let i = 0, b = points[points.length - 1]; i < points.length; b = points[i++]) {
      const a = points[i];
      if (a.y > point.y === b.y > point.y) continue;
      if (point.x < a.x + ((point.y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    }
    return inside;
  }

  /** Whether the rectangle can slide from one place to another and cut no edge. */
  isClear(from: Vector2, to: Vector2): boolean {
    this.from.copy(from);
    this.to.copy(to);
    for (let i = 0; i < this.points.length; i++) {
      if (this.isCut(i) && this.enter < 1 && this.exit > 0) return false;
    }
    return true;
  }

  fits(centre: Vector2): boolean {
    return this.contains(centre) && this.isClear(centre, centre);
  }

  /** Moves `centre` to the nearest place where the rectangle fits. False if there is none. */
  moveInside(centre: Vector2): boolean {
    if (this.fits(centre)) return true;
    const { points, half, from, to } = this;
    this.goal.copy(centre);
    this.bestSq = Infinity;
    // Starting at the nearest vertex rules most of the outline out at once.
    let first = 0;
    for (let i = 0, least = Infinity; i < points.length; i++) {
      const distanceSq = (points[i].x - centre.x) ** 2 + (points[i].y - centre.y) ** 2;
      if (distanceSq < least) first = i;
      least = Math.min(least, distanceSq);
    }
    // There the rectangle touches the outline: a corner on an edge, or a side on a vertex.
    for (let i = first; i < first + points.length; i++) {
      const a = points[i % points.length];
      const b = points[(i + 1) % points.length];
      for (let corner = 0; corner < 4; corner++) {
        const sx = corner & 1 ? 1 : -1;
        const sy = corner & 2 ? 1 : -1;
        from.x = a.x + sx * half.x;
        from.y = a.y + sy * half.y;
        to.x = b.x + sx * half.x;
        to.y = b.y + sy * half.y;
        this.searchLine(centre);
        to.x = a.x - sy * half.x;
        to.y = a.y + sx * half.y;
        this.searchLine(centre);
      }
    }
    return this.bestSq < Infinity;
  }

  /** Walks both ways from the line's point nearest the goal, to the first places that are free. */
  private searchLine(best: Vector2): void {
    const { from, to, goal, spot, points } = this;
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const along = ((goal.x - from.x) * dx + (goal.y - from.y) * dy) / (dx * dx + dy * dy);
    for (let way = -1; way < 2; way += 2) {
      for (let t = Math.min(1, Math.max(0, along)); t >= 0 && t <= 1;) {
        spot.x = from.x + dx * t;
        spot.y = from.y + dy * t;
        const distanceSq = (spot.x - goal.x) ** 2 + (spot.y - goal.y) ** 2;
        if (distanceSq >= this.bestSq) break;
        let i = 0;
        while (i < points.length && !(this.isCut(i) && this.enter < t && t < this.exit)) i++;
        if (i === points.length) {
          if (this.contains(spot)) {
            this.bestSq = distanceSq;
            best.copy(spot);
            break;
          }
          // Outside. At an end of the line that may be only corner to corner, so look a bit further.
          if (t > 0 && t < 1) break;
          t += way * 1e-4;
          continue;
        }
        // A little past the edge, so that the place found still fits after rounding.
        const past = this.slack / 4 / Math.sqrt(dx * dx + dy * dy);
        t = way > 0 ? this.exit + past : this.enter - past;
      }
    }
  }

  /** The places where the rectangle cuts an edge form a hexagon, which is three slabs. */
  private isCut(edge: number): boolean {
    const { points, from, to, half, slack } = this;
    const a = points[edge];
    const b = points[(edge + 1) % points.length];
    this.enter = -Infinity;
    this.exit = Infinity;
    for (let slab = 0; slab < 3; slab++) {
      const nx = slab === 2 ? b.y - a.y : 1 - slab;
      const ny = slab === 2 ? a.x - b.x : slab;
      const reach =
        Math.abs(nx) * (half.x - slack) +
        Math.abs(ny) * (half.y - slack) +
        Math.abs(nx * (b.x - a.x) + ny * (b.y - a.y)) / 2;
      const offset = nx * ((a.x + b.x) / 2 - from.x) + ny * ((a.y + b.y) / 2 - from.y);
      const rate = nx * (to.x - from.x) + ny * (to.y - from.y);
      if (rate === 0) {
        if (Math.abs(offset) >= reach) return false;
      } else {
        this.enter = Math.max(this.enter, (offset - reach * Math.sign(rate)) / rate);
        this.exit = Math.min(this.exit, (offset + reach * Math.sign(rate)) / rate);
        if (this.enter >= this.exit) return false;
      }
    }
    return true;
  }
}

function turn(a: Vector2Like, b: Vector2Like, c: Vector2Like): number {
  return Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

/** The first two edges, by their first points, that cross or touch and are not neighbours. */
export function findCrossing(points: readonly Vector2[]): [number, number] | null {
  const count = points.length;
  for (let i = 0; i < count; i++) {
    for (let k = i + 2; k < (i ? count : count - 1); k++) {
      const [a, b, c, d] = [i, i + 1, k, k + 1].map((at) => points[at % count]);
      const low = a.clone().min(b).max(c.clone().min(d));
      const high = a.clone().max(b).min(c.clone().max(d));
      if (low.x > high.x || low.y > high.y) continue;
      if (turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0) return [i, k];
    }
  }
  return null;
}
