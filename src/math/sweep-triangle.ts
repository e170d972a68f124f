import { Vector3 } from 'three';

/** A moving sphere. Each query narrows it, so that what follows has less to search. */
export class Probe {
  readonly origin = new Vector3();
  /** Unit length. */
  readonly direction = new Vector3();
  radius = 0;
  /** How far the sphere may go. */
  length = 0;
  /** The unit normal, by winding, of the triangle last found. */
  readonly face = new Vector3();
  /** From the nearest point of the triangle last found to `origin`. */
  readonly away = new Vector3();

  /** Runs from `origin` to `end`. A probe of no length keeps its direction. */
  aimAt(end: Vector3): void {
    const x = end.x - this.origin.x;
    const y = end.y - this.origin.y;
    const z = end.z - this.origin.z;
    const length = (this.length = Math.sqrt(x * x + y * y + z * z));
    if (length === 0) return;
    this.direction.x = x / length;
    this.direction.y = y / length;
    this.direction.z = z / length;
  }

  /** Writes where the sphere ends. */
  getEnd(out: Vector3): void {
    out.x = this.origin.x + this.direction.x * this.length;
    out.y = this.origin.y + this.direction.y * this.length;
    out.z = this.origin.z + this.direction.z * this.length;
  }
}

/** Tests a triangle, given as nine numbers relative to the probe's origin. */
export type TriangleQuery = (corners: Float64Array, probe: Probe) => boolean;

const normal = new Vector3();
const point = new Vector3();

/** False for a triangle with no area or no end, which nobody can see. */
function findNormal(v: Float64Array): boolean {
  const x = (v[4] - v[1]) * (v[8] - v[2]) - (v[5] - v[2]) * (v[7] - v[1]);
  const y = (v[5] - v[2]) * (v[6] - v[0]) - (v[3] - v[0]) * (v[8] - v[2]);
  const z = (v[3] - v[0]) * (v[7] - v[1]) - (v[4] - v[1]) * (v[6] - v[0]);
  const size = Math.sqrt(x * x + y * y + z * z);
  normal.x = x / size;
  normal.y = y / size;
  normal.z = z / size;
  return size > 0 && size < Infinity;
}

/** Whether `point` lies straight above or below the triangle. */
function isOverFace(v: Float64Array): boolean {
  for (let a = 0, b = 6; a < 9; b = a, a += 3) {
    const ex = v[a] - v[b];
    const ey = v[a + 1] - v[b + 1];
    const ez = v[a + 2] - v[b + 2];
    const side =
      (point.x - v[b]) * (normal.y * ez - normal.z * ey) +
      (point.y - v[b + 1]) * (normal.z * ex - normal.x * ez) +
      (point.z - v[b + 2]) * (normal.x * ey - normal.y * ex);
    if (side < 0) return false;
  }
  return true;
}

/** Cuts `probe.length` to where the sphere first touches either side of the triangle, if it does. */
export function sweepTriangle(v: Float64Array, probe: Probe): boolean {
  if (!findNormal(v)) return false;
  const { x: dx, y: dy, z: dz } = probe.direction;
  const { radius, length } = probe;
  const height = normal.x * v[0] + normal.y * v[1] + normal.z * v[2];
  const gap = Math.abs(height) - radius;
  const closing = (normal.x * dx + normal.y * dy + normal.z * dz) * Math.sign(height);
  if (gap > 0 && !(gap < closing * length)) return false;

  let first = gap > 0 ? gap / closing : 0;
  point.x = dx * first;
  point.y = dy * first;
  point.z = dz * first;
  if (!isOverFace(v)) {
    first = Infinity;
    for (let a = 0, b = 6; a < 9; b = a, a += 3) {
      const x = v[b];
      const y = v[b + 1];
      const z = v[b + 2];
      // The corner, as a ball. Misses are measured by cross products, which stay exact far away.
      const ahead = x * dx + y * dy + z * dz;
      const mx = y * dz - z * dy;
      const my = z * dx - x * dz;
      const mz = x * dy - y * dx;
      const half = Math.sqrt(radius * radius - mx * mx - my * my - mz * mz);
      if (ahead + half > 0) first = Math.min(first, Math.max(0, ahead - half));

      // The edge, as a cylinder.
      const ex = v[a] - x;
      const ey = v[a + 1] - y;
      const ez = v[a + 2] - z;
      const edgeSq = ex * ex + ey * ey + ez * ez;
      const px = y * ez - z * ey;
      const py = z * ex - x * ez;
      const pz = x * ey - y * ex;
      let t = 0;
      if (px * px + py * py + pz * pz >= radius * radius * edgeSq) {
        const qx = dy * ez - dz * ey;
        const qy = dz * ex - dx * ez;
        const qz = dx * ey - dy * ex;
        const rate = qx * qx + qy * qy + qz * qz;
        const skew = mx * ex + my * ey + mz * ez;
        const root = Math.sqrt(edgeSq * (radius * radius * rate - skew * skew));
        t = (px * qx + py * qy + pz * qz - root) / rate;
      }
      const along = (dx * t - x) * ex + (dy * t - y) * ey + (dz * t - z) * ez;
      if (t >= 0 && t < first && along >= 0 && along <= edgeSq) first = t;
    }
    if (first > length) return false;
  }
  probe.length = first;
  probe.face.copy(normal);
  return true;
}

/** Cuts `probe.radius` to the triangle's distance from the origin, if that is less. */
export function approachTriangle(v: Float64Array, probe: Probe): boolean {
  if (!findNormal(v)) return false;
  const height = normal.x * v[0] + normal.y * v[1] + normal.z * v[2];
  if (Math.abs(height) >= probe.radius) return false;
  let x = (point.x = normal.x * height);
  let y = (point.y = normal.y * height);
  let z = (point.z = normal.z * height);
  if (!isOverFace(v)) {
    x = Infinity;
    for (let a = 0, b = 6; a < 9; b = a, a += 3) {
      const ex = v[a] - v[b];
      const ey = v[a + 1] - v[b + 1];
      const ez = v[a + 2] - v[b + 2];
      const along = -(v[b] * ex + v[b + 1] * ey + v[b + 2] * ez) / (ex * ex + ey * ey + ez * ez);
      const t = Math.min(1, Math.max(0, along));
      const px = v[b] + ex * t;
      const py = v[b + 1] + ey * t;
      const pz = v[b + 2] + ez * t;
      if (px * px + py * py + pz * pz < x * x + y * y + z * z) {
        x = px;
        y = py;
        z = pz;
      }
    }
  }
  const distance = Math.sqrt(x * x + y * y + z * z);
  if (distance >= probe.radius) return false;
  probe.radius = distance;
  probe.face.copy(normal);
  probe.away.x = -x;
  probe.away.y = -y;
  probe.away.z = -z;
  return true;
}
