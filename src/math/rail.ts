import { MathUtils, Vector3 } from 'three';
import { cutCurve, type RailCurve, type RailPoints } from './rail-points';

/** The search for a nearer stretch looks at one piece in this many. */
const STRIDE = 4;

const tangent = /* @__PURE__ */ new Vector3();
const joint = /* @__PURE__ */ new Vector3();
const other = /* @__PURE__ */ new Vector3();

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
  private readonly points: RailPoints;

  constructor(curve: RailCurve) {
    const points = (this.points = cutCurve(curve));
    this.length = points.markAt(points.pieces);
    const gap = this.gapTo(0, points.pointAt(points.pieces, other));
    this.isClosed = this.length > 0 && gap < this.length * 1e-9;
  }

  /** Writes the point that is `along` world units from the start. Past an end, it wraps or stops. */
  read(along: number, out: Vector3): Vector3 {
    const { points } = this;
    if (points.pieces < 1) return points.pointAt(0, out);
    const within = this.wrapOrClamp(along);
    const i = this.pieceAt(within);
    const share = MathUtils.inverseLerp(points.markAt(i), points.markAt(i + 1), within);
    return points.pointAt(i, out).lerp(points.pointAt(i + 1, other), share);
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
    const { points } = this;
    if (points.pieces < 1) return;
    const isLost = Number.isNaN(nearest.along);
    const start = isLost ? this.findStart(target) : this.pieceAt(this.wrapOrClamp(nearest.along));
    const from = this.walkToward(start, target);
    const piece = this.walkToward(this.findNearerStretch(from, target, isLost), target);
    const atStart = this.aheadOf(piece, target);
    const atEnd = this.aheadOf(piece + 1, target);
    // Between the two ends' normals, not by projection, which would skip at every joint.
    const share = atStart < 0 ? 0 : atEnd > 0 ? 1 : MathUtils.inverseLerp(atStart, atEnd, 0);
    const mark = points.markAt(piece);
    nearest.along = mark + share * (points.markAt(piece + 1) - mark);
    nearest.gap = this.gapTo(piece, target);
  }

  /** Where a search of the whole rail sets out. On a long rail, a good guess saves cutting it all. */
  private findStart(target: Vector3): number {
    const { pieces, stride } = this.points;
    let best = 0;
    for (let i = stride; stride > 1 && i < pieces; i += stride) {
      if (this.gapTo(i, target) < this.gapTo(best, target)) best = i;
    }
    return best;
  }

  /** A piece that is nearer to `target` than piece `from` is, or else `from`. */
  private findNearerStretch(from: number, target: Vector3, isLost: boolean): number {
    const { points } = this;
    const { pieces, stride } = points;
    const fromMark = points.markAt(from);
    const reach = isLost ? Infinity : 2 * this.gapTo(from, target);
    // It must be clearly nearer, or a target between two stretches would pull to and fro.
    let least = this.gapTo(from, target) * (isLost ? 1 : Math.sqrt(0.8));
    let best = from;
    for (let way = -STRIDE; way <= STRIDE; way += 2 * STRIDE) {
      for (let step = way; Math.abs(step) < pieces; step += way) {
        let i = this.isClosed ? (from + step + pieces) % pieces : from + step;
        if (i < 0 || i >= pieces) break;
        const isWrapped = i !== from + step;
        if (stride > 1 && this.isSpanBeyond(i - (i % stride), target, least)) {
          // It is passed over uncut, to its last piece in this direction.
          const left = way > 0 ? stride - 1 - (i % stride) : i % stride;
          step += way * Math.floor(left / STRIDE);
          i += (way > 0 ? stride : 0) - (i % stride);
        }
        const along = Math.abs(points.markAt(i) - fromMark);
        if ((isWrapped ? this.length - along : along) > reach) break;
        const gap = this.gapTo(i, target);
        if (gap >= least) continue;
        least = gap;
        best = i;
      }
    }
    return best;
  }

  /** True if no point of the span that starts at joint `i` can be within `gap` of `target`. */
  private isSpanBeyond(i: number, target: Vector3, gap: number): boolean {
    const { points } = this;
    const end = i + points.stride;
    const length = points.markAt(end) - points.markAt(i);
    return this.gapTo(i, target) + this.gapTo(end, target) - length > 2 * gap;
  }

  private gapTo(i: number, target: Vector3): number {
    return this.points.pointAt(i, joint).distanceTo(target);
  }

  private wrapOrClamp(along: number): number {
    const { length } = this;
    return this.isClosed
      ? along - length * Math.floor(along / length)
      : MathUtils.clamp(along, 0, length);
  }

  private pieceAt(along: number): number {
    const { points } = this;
    let low = 0;
    for (let high = points.pieces; high - low > 1;) {
      // The span is found first, so that no other is cut.
      const unit = high - low > points.stride ? points.stride : 1;
      const middle = (((low + high) / unit) >> 1) * unit;
      if (points.markAt(middle) <= along) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Walks from piece `i` to the piece that has `target` beside it, or to an end of the rail. */
  private walkToward(i: number, target: Vector3): number {
    const { pieces, stride } = this.points;
    for (let steps = 0; steps < pieces; steps++) {
      const way = this.aheadOf(i, target) < 0 ? -1 : this.aheadOf(i + 1, target) > 0 ? 1 : 0;
      if (way === 0 || (!this.isClosed && (i + way < 0 || i + way >= pieces))) break;
      i = (i + way + pieces) % pieces;
      if (stride > 1 && i % stride === 0) i = this.passSpans(i, way * stride, target);
    }
    return i;
  }

  /** Goes on from joint `i` past whole spans that lead straight toward a far target, uncut. */
  private passSpans(i: number, step: number, target: Vector3): number {
    const { points } = this;
    for (; i + step >= 0 && i + step < points.pieces; i += step) {
      const length = Math.abs(points.markAt(i + step) - points.markAt(i));
      const gap = this.gapTo(i + step, target);
      if (gap < length || this.gapTo(i, target) - gap < length / 2) break;
    }
    return i;
  }

  /** How far `target` is ahead of point `i`, in the direction that the rail has there. */
  private aheadOf(i: number, target: Vector3): number {
    const { points, isClosed } = this;
    const last = points.pieces;
    points.pointAt(i < last ? i + 1 : isClosed ? 1 : last, tangent);
    tangent.sub(points.pointAt(i > 0 ? i - 1 : isClosed ? last - 1 : 0, joint));
    return (
      joint.subVectors(target, points.pointAt(i, joint)).dot(tangent) / (tangent.length() || 1)
    );
  }
}
