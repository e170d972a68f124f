import { Vector2, type Vector2Like } from 'three';

/** The stretch of a line, from 0 at its start to 1 at its end, where the rectangle cuts an edge. */
interface Cut {
  enter: number;
  exit: number;
}

const cut: Cut = { enter: 0, exit: 0 };
const lineStart = /* @__PURE__ */ new Vector2();
const lineEnd = /* @__PURE__ */ new Vector2();
const line = /* @__PURE__ */ new Vector2();
const goal = /* @__PURE__ */ new Vector2();
const spot = /* @__PURE__ */ new Vector2();

/** A simple polygon, and an upright rectangle to keep inside it. A point is a tiny rectangle. */
export class PolygonFit {
  /** Half the rectangle's size. Keep it at least `2 * slack`. */
  readonly half = new Vector2();
  /** How far the rectangle may overlap an edge, so that an exact fit counts. */
  slack = 0;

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
    for (let i = 0; i < this.points.length; i++) {
      if (this.findCut(i, from, to, cut) && cut.enter < 1 && cut.exit > 0) return false;
    }
    return true;
  }

  fits(center: Vector2): boolean {
    return this.contains(center) && this.isClear(center, center);
  }

  /** Moves `center` to the nearest place where the rectangle fits. False if there is none. */
  moveInside(center: Vector2): boolean {
    if (this.fits(center)) return true;
    const { points, half } = this;
    goal.copy(center);
    let bestSq = Infinity;
    // Starting at the nearest vertex rules most of the outline out at once.
    let first = 0;
    for (let i = 0, least = Infinity; i < points.length; i++) {
      const distanceSq = points[i].distanceToSquared(center);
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
        lineStart.set(a.x + sx * half.x, a.y + sy * half.y);
        lineEnd.set(b.x + sx * half.x, b.y + sy * half.y);
        bestSq = this.searchLine(lineStart, lineEnd, center, bestSq);
        lineEnd.set(a.x - sy * half.x, a.y + sx * half.y);
        bestSq = this.searchLine(lineStart, lineEnd, center, bestSq);
      }
    }
    return bestSq < Infinity;
  }

  /**
   * Walks both ways from the line's point nearest `goal`, to the first places that are free. One
   * that beats `bestSq`, a squared distance to `goal`, is written to `best`. Returns the new `bestSq`.
   */
  private searchLine(from: Vector2, to: Vector2, best: Vector2, bestSq: number): number {
    const { points } = this;
    line.subVectors(to, from);
    const along = spot.subVectors(goal, from).dot(line) / line.lengthSq();
    for (let way = -1; way < 2; way += 2) {
      for (let t = Math.min(1, Math.max(0, along)); t >= 0 && t <= 1;) {
        const distanceSq = spot.lerpVectors(from, to, t).distanceToSquared(goal);
        if (distanceSq >= bestSq) break;
        let i = 0;
        for (; i < points.length; i++) {
          if (this.findCut(i, from, to, cut) && cut.enter < t && t < cut.exit) break;
        }
        if (i === points.length) {
          if (this.contains(spot)) {
            bestSq = distanceSq;
            best.copy(spot);
            break;
          }
          // Outside. At an end of the line that may be only corner to corner, so look a bit further.
          if (t > 0 && t < 1) break;
          t += way * 1e-4;
          continue;
        }
        // A little past the edge, so that the place found still fits after rounding.
        const past = this.slack / 4 / line.length();
        t = way > 0 ? cut.exit + past : cut.enter - past;
      }
    }
    return bestSq;
  }

  /**
   * Finds where along a line the rectangle cuts an edge; false if nowhere. The places where it
   * would form a hexagon, so the line is clipped by three pairs of parallel sides.
   */
  private findCut(edge: number, from: Vector2, to: Vector2, out: Cut): boolean {
    const { points, half, slack } = this;
    const a = points[edge];
    const b = points[(edge + 1) % points.length];
    out.enter = -Infinity;
    out.exit = Infinity;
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
        out.enter = Math.max(out.enter, (offset - reach * Math.sign(rate)) / rate);
        out.exit = Math.min(out.exit, (offset + reach * Math.sign(rate)) / rate);
        if (out.enter >= out.exit) return false;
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
