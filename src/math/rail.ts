import { Vector3, type Curve } from 'three';

const MIN_PIECES = 2048;
const PIECES_PER_POINT = 128;
/** The search for a nearer stretch looks at one piece in this many. */
const STRIDE = 4;

const tangent = /* @__PURE__ */ new Vector3();

/**
 * A curve as many short straight pieces, and a cursor on it. Distances along them are exact
 * however unevenly the curve is parameterised, and reading one allocates nothing.
 */
export class Rail {
  readonly length: number;
  /** True when it ends where it starts. */
  readonly isClosed: boolean;
  /** World units from the start. */
  cursor = NaN;
  /** After `seek`, the squared distance to the target. */
  gapSq = NaN;
  private readonly points: Vector3[] = [];
  /** Each point's distance from the start. */
  private readonly marks: number[] = [];
  /** How far the target is ahead of the point that was last measured. */
  private ahead = NaN;

  constructor(curve: Curve<Vector3> & { points?: unknown[] }) {
    const { points, marks } = this;
    const pieces = Math.max(MIN_PIECES, PIECES_PER_POINT * (curve.points?.length ?? 0));
    let length = 0;
    for (let i = 0; i <= pieces; i++) {
      // A flat curve, such as an ellipse, has no z.
      const { x, y, z = 0 } = curve.getPoint(i / pieces);
      const point = new Vector3(x, y, z);
      const step = points.at(-1)?.distanceTo(point);
      if (step === 0) continue;
      points.push(point);
      marks.push((length += step ?? 0));
    }
    this.length = length;
    this.isClosed = length > 0 && points[0].distanceTo(points.at(-1)!) < length * 1e-9;
  }

  /** Wraps or clamps the cursor, and writes the point at it. */
  read(out: Vector3): Vector3 {
    const { points, marks } = this;
    if (points.length < 2) return out.copy(points[0]);
    const i = this.findPiece();
    const share = (this.cursor - marks[i]) / (marks[i + 1] - marks[i]);
    out.subVectors(points[i + 1], points[i]);
    out.x *= share;
    out.y *= share;
    out.z *= share;
    return out.add(points[i]);
  }

  /**
   * Moves the cursor to the point nearest `target` on the stretch that it is on, or on any stretch
   * if it is NaN. It also looks round corners: along the rail for twice the target's distance.
   */
  seek(target: Vector3): void {
    const { marks } = this;
    const pieces = marks.length - 1;
    if (pieces < 1) return;
    const isLost = Number.isNaN(this.cursor);
    if (isLost) this.cursor = 0;
    const from = this.descend(this.findPiece(), target);
    const reach = isLost ? Infinity : 2 * Math.sqrt(this.gapSq);
    // It must be clearly nearer, or a target between two stretches would pull to and fro.
    let leastSq = this.gapSq * (isLost ? 1 : 0.8);
    let best = from;
    for (let way = -STRIDE; way <= STRIDE; way += 2 * STRIDE) {
      for (let step = way; Math.abs(step) < pieces; step += way) {
        const i = this.isClosed ? (from + step + pieces) % pieces : from + step;
        if (i < 0 || i >= pieces) break;
        const along = Math.abs(marks[i] - marks[from]);
        if ((i === from + step ? along : this.length - along) > reach) break;
        this.measure(i, target);
        if (this.gapSq >= leastSq) continue;
        leastSq = this.gapSq;
        best = i;
      }
    }
    this.descend(best, target);
  }

  private findPiece(): number {
    const { marks, length, cursor } = this;
    this.cursor = this.isClosed
      ? cursor - length * Math.floor(cursor / length)
      : Math.min(Math.max(cursor, 0), length);
    let low = 0;
    for (let high = marks.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (marks[middle] <= this.cursor) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Walks from piece `i` until `target` is abreast, puts the cursor there and returns the piece. */
  private descend(i: number, target: Vector3): number {
    const { marks } = this;
    const pieces = marks.length - 1;
    let share = 0;
    for (let steps = 0; steps < pieces; steps++) {
      this.measure(i + 1, target);
      const atEnd = this.ahead;
      this.measure(i, target);
      const atStart = this.ahead;
      const way = atStart < 0 ? -1 : atEnd > 0 ? 1 : 0;
      // Between the two ends' normals, not by projection, which would skip at every joint.
      share = way === 0 && atStart > 0 ? atStart / (atStart - atEnd) : Math.max(way, 0);
      if (way === 0 || (!this.isClosed && (i + way < 0 || i + way >= pieces))) break;
      i = (i + way + pieces) % pieces;
    }
    this.cursor = marks[i] + share * (marks[i + 1] - marks[i]);
    return i;
  }

  private measure(i: number, target: Vector3): void {
    const { points, isClosed } = this;
    const last = points.length - 1;
    const before = points[i > 0 ? i - 1 : isClosed ? last - 1 : 0];
    const after = points[i < last ? i + 1 : isClosed ? 1 : last];
    const { x, y, z } = tangent.subVectors(after, before);
    const dx = target.x - points[i].x;
    const dy = target.y - points[i].y;
    const dz = target.z - points[i].z;
    this.ahead = (dx * x + dy * y + dz * z) / (Math.sqrt(x * x + y * y + z * z) || 1);
    this.gapSq = dx * dx + dy * dy + dz * dz;
  }
}
