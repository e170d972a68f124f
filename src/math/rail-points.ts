import { CatmullRomCurve3, Vector3, type Curve } from 'three';

const MIN_PIECES = 2048;
const PIECES_PER_POINT = 128;
/** A spline of more points than this is cut into pieces only round the camera. */
const KEPT_SPANS = 64;
const SIMPSON_STEPS = 32;

const point = /* @__PURE__ */ new Vector3();
const middle = /* @__PURE__ */ new Vector3();
const before = /* @__PURE__ */ new Vector3();
/** A span's velocity, as the factors of 1, t and t². */
const terms = /* @__PURE__ */ Array.from({ length: 3 }, () => new Vector3());

export type RailCurve = Curve<Vector3> & { points?: unknown[] };

/** The joints of a curve that is cut into short straight pieces, numbered from 0 to `pieces`. */
export interface RailPoints {
  readonly pieces: number;
  /** Joints at multiples of this cost nothing to read. The others may have to be worked out. */
  readonly stride: number;
  pointAt(joint: number, out: Vector3): Vector3;
  /** Its distance from the start. */
  markAt(joint: number): number;
}

export function cutCurve(curve: RailCurve): RailPoints {
  // Only a plain spline can be copied, and the app may edit its own.
  const isSpline = curve.getPoint === CatmullRomCurve3.prototype.getPoint;
  return isSpline && curve.points!.length > KEPT_SPANS
    ? new SpanPoints(new CatmullRomCurve3().copy(curve as CatmullRomCurve3))
    : new AllPoints(curve);
}

/** Writes x, y, z and the mark. */
function store(joints: Float64Array, joint: number, at: Vector3, mark: number): void {
  at.toArray(joints, joint * 4);
  joints[joint * 4 + 3] = mark;
}

class AllPoints implements RailPoints {
  readonly pieces: number = -1;
  readonly stride = 1;
  private readonly joints: Float64Array;

  constructor(curve: RailCurve) {
    const count = Math.max(MIN_PIECES, PIECES_PER_POINT * (curve.points?.length ?? 0));
    this.joints = new Float64Array((count + 1) * 4);
    for (let i = 0, length = 0; i <= count; i++) {
      // A flat curve, such as an ellipse, has no z.
      const { x, y, z = 0 } = curve.getPoint(i / count);
      const step = point.set(x, y, z).distanceTo(before);
      if (i > 0 && step === 0) continue;
      if (i > 0) length += step;
      store(this.joints, ++this.pieces, before.copy(point), length);
    }
  }

  pointAt(joint: number, out: Vector3): Vector3 {
    return out.fromArray(this.joints, joint * 4);
  }

  markAt(joint: number): number {
    return this.joints[joint * 4 + 3];
  }
}

/** A long spline. Each span between two of its points is measured at once, and cut when it is read. */
class SpanPoints implements RailPoints {
  readonly pieces: number;
  readonly stride = PIECES_PER_POINT;
  private readonly curveSpans: number;
  /** For each span that has any length, which of the curve's it is. */
  private readonly spans: Uint32Array;
  /** The joint at the start of each span, and at the end of the last. */
  private readonly ends: Float64Array;
  /** The joints of the spans last read; span `s` has the place `s % KEPT_SPANS`. */
  private readonly joints = new Float64Array(KEPT_SPANS * PIECES_PER_POINT * 4);
  private readonly kept = new Int32Array(KEPT_SPANS).fill(-1);

  constructor(private readonly curve: CatmullRomCurve3) {
    const { points, closed } = curve;
    this.curveSpans = points.length - (closed ? 0 : 1);
    this.spans = new Uint32Array(this.curveSpans);
    this.ends = new Float64Array((this.curveSpans + 1) * 4);
    store(this.ends, 0, points[0], 0);
    let count = 0;
    for (let span = 0, length = 0; span < this.curveSpans; span++) {
      const step = this.measure(span);
      if (step === 0) continue;
      this.spans[count++] = span;
      store(this.ends, count, points[(span + 1) % points.length], (length += step));
    }
    this.pieces = count * PIECES_PER_POINT;
  }

  pointAt(joint: number, out: Vector3): Vector3 {
    if (joint % PIECES_PER_POINT > 0) return out.fromArray(this.joints, this.locate(joint));
    return out.fromArray(this.ends, (joint / PIECES_PER_POINT) * 4);
  }

  markAt(joint: number): number {
    if (joint % PIECES_PER_POINT > 0) return this.joints[this.locate(joint) + 3];
    return this.ends[(joint / PIECES_PER_POINT) * 4 + 3];
  }

  /** A span is a cubic, so four points give its speed everywhere, which Simpson's rule sums. */
  private measure(span: number): number {
    const { points } = this.curve;
    const start = points[span];
    const a = this.read(span, 1 / 3, point).sub(start);
    const b = this.read(span, 2 / 3, middle).sub(start);
    const c = before.subVectors(points[(span + 1) % points.length], start);
    const first = terms[0].copy(c).addScaledVector(a, 9).addScaledVector(b, -4.5);
    const second = terms[1].copy(c).addScaledVector(a, 5).addScaledVector(b, -4).multiplyScalar(-9);
    const third = terms[2]
      .copy(c)
      .addScaledVector(a, 3)
      .addScaledVector(b, -3)
      .multiplyScalar(13.5);
    let sum = 0;
    for (let i = 0; i <= SIMPSON_STEPS; i++) {
      const t = i / SIMPSON_STEPS;
      const x = first.x + t * (second.x + t * third.x);
      const y = first.y + t * (second.y + t * third.y);
      const z = first.z + t * (second.z + t * third.z);
      const weight = i % SIMPSON_STEPS === 0 ? 1 : i % 2 === 1 ? 4 : 2;
      sum += weight * Math.sqrt(x * x + y * y + z * z);
    }
    return sum / (3 * SIMPSON_STEPS);
  }

  private read(span: number, share: number, out: Vector3): Vector3 {
    return this.curve.getPoint((span + share) / this.curveSpans, out);
  }

  /** Where a joint is in `joints`, once its span has been cut. */
  private locate(joint: number): number {
    const span = Math.floor(joint / PIECES_PER_POINT);
    if (this.kept[span % KEPT_SPANS] !== span) this.cut(span);
    return (joint % (KEPT_SPANS * PIECES_PER_POINT)) * 4;
  }

  private cut(span: number): void {
    const { joints, ends } = this;
    const first = (span % KEPT_SPANS) * PIECES_PER_POINT;
    let length = 0;
    before.fromArray(ends, span * 4);
    for (let i = 1; i <= PIECES_PER_POINT; i++) {
      this.read(this.spans[span], i / PIECES_PER_POINT, point);
      length += point.distanceTo(before);
      if (i < PIECES_PER_POINT) store(joints, first + i, before.copy(point), length);
    }
    // The marks are fitted to the span's measured length, so that they meet the next span's.
    const start = ends[span * 4 + 3];
    const scale = (ends[span * 4 + 7] - start) / length;
    for (let at = first * 4 + 7; at < (first + PIECES_PER_POINT) * 4; at += 4) {
      joints[at] = start + joints[at] * scale;
    }
    this.kept[span % KEPT_SPANS] = span;
  }
}
