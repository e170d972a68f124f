import { MathUtils, Vector3, type Curve } from 'three';

const MIN_PIECES = 2048;
const PIECES_PER_POINT = 128;
/** The search for a nearer stretch looks at one piece in this many. */
const STRIDE = 4;

const tangent = /* @__PURE__ */ new Vector3();
const toTarget = /* @__PURE__ */ new Vector3();

/** Where a rail comes nearest to a target, in world units. */
export interface NearestPlace {
  /** From the rail's start; NaN if it is not known. */
  along: number;
  /** From the rail to the target. */
  gap: number;
}

/**
 * A curve as many short straight pieces. Distances along them are exact however unevenly the
 * curve is parameterised. It never changes once made.
 */
export class Rail {
  readonly length: number;
  /** True when it ends where it starts. */
  readonly isClosed: boolean;
  private readonly points: Vector3[] = [];
  /** Each point's distance from the start. */
  private readonly marks: number[] = [];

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

  /** Writes the point that is `along` world units from the start. Past an end, it wraps or stops. */
  read(along: number, out: Vector3): Vector3 {
    const { points, marks } = this;
    if (points.length < 2) return out.copy(points[0]);
    const within = this.wrapOrClamp(along);
    const i = this.pieceAt(within);
    const share = MathUtils.inverseLerp(marks[i], marks[i + 1], within);
    return out.lerpVectors(points[i], points[i + 1], share);
  }

  /** The same step along the rail, or the shorter way round if the rail is closed. */
  shortestStep(step: number): number {
    return this.isClosed ? step - this.length * Math.round(step / this.length) : step;
  }

  /**
   * Moves `nearest` to the place nearest `target` on the stretch that it is on, or on any stretch
   * if it is not known. It also looks round corners: along the rail for twice the target's distance.
   */
  findNearest(target: Vector3, nearest: NearestPlace): void {
    const { points, marks } = this;
    const pieces = marks.length - 1;
    if (pieces < 1) return;
    const isLost = Number.isNaN(nearest.along);
    const from = this.walkToward(
      isLost ? 0 : this.pieceAt(this.wrapOrClamp(nearest.along)),
      target
    );
    const reach = isLost ? Infinity : 2 * points[from].distanceTo(target);
    // It must be clearly nearer, or a target between two stretches would pull to and fro.
    let leastSq = points[from].distanceToSquared(target) * (isLost ? 1 : 0.8);
    let best = from;
    for (let way = -STRIDE; way <= STRIDE; way += 2 * STRIDE) {
      for (let step = way; Math.abs(step) < pieces; step += way) {
        const i = this.isClosed ? (from + step + pieces) % pieces : from + step;
        if (i < 0 || i >= pieces) break;
        const along = Math.abs(marks[i] - marks[from]);
        if ((i === from + step ? along : this.length - along) > reach) break;
        const gapSq = points[i].distanceToSquared(target);
        if (gapSq >= leastSq) continue;
        leastSq = gapSq;
        best = i;
      }
    }
    const piece = this.walkToward(best, target);
    const atStart = this.aheadOf(piece, target);
    const atEnd = this.aheadOf(piece + 1, target);
    // Between the two ends' normals, not by projection, which would skip at every joint.
    const share = atStart < 0 ? 0 : atEnd > 0 ? 1 : MathUtils.inverseLerp(atStart, atEnd, 0);
    nearest.along = marks[piece] + share * (marks[piece + 1] - marks[piece]);
    nearest.gap = points[piece].distanceTo(target);
  }

  private wrapOrClamp(along: number): number {
    const { length } = this;
    return this.isClosed
      ? along - length * Math.floor(along / length)
      : MathUtils.clamp(along, 0, length);
  }

  private pieceAt(along: number): number {
    let low = 0;
    for (let high = this.marks.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (this.marks[middle] <= along) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Walks from piece `i` to the piece that has `target` beside it, or to an end of the rail. */
  private walkToward(i: number, target: Vector3): number {
    const pieces = this.marks.length - 1;
    for (let steps = 0; steps < pieces; steps++) {
      const way = this.aheadOf(i, target) < 0 ? -1 : this.aheadOf(i + 1, target) > 0 ? 1 : 0;
      if (way === 0 || (!this.isClosed && (i + way < 0 || i + way >= pieces))) break;
      i = (i + way + pieces) % pieces;
    }
    return i;
  }

  /** How far `target` is ahead of point `i`, in the direction that the rail has there. */
  private aheadOf(i: number, target: Vector3): number {
    const { points, isClosed } = this;
    const last = points.length - 1;
    const before = points[i > 0 ? i - 1 : isClosed ? last - 1 : 0];
    const after = points[i < last ? i + 1 : isClosed ? 1 : last];
    tangent.subVectors(after, before);
    return toTarget.subVectors(target, points[i]).dot(tangent) / (tangent.length() || 1);
  }
}
