import { Matrix4 } from 'three';
import type { Probe, TriangleQuery } from '../../math/sweep-triangle';
import type { TriangleTree } from './triangle-tree';

const inverse = new Matrix4();
const corners = new Float64Array(9);
// three-mesh-bvh stops at a depth of 40, and each level leaves one node waiting.
const waiting = new Uint32Array(64);

/**
 * Runs `query` on each triangle that the probe may touch, nearest first. Boxes are tested in the
 * geometry's space, where a scaled sphere is an ellipsoid, and triangles in the world's.
 */
export function queryTree(
  tree: TriangleTree,
  matrix: Matrix4,
  probe: Probe,
  query: TriangleQuery
): boolean {
  const { boxes, links, positions, corners: vertices } = tree;
  const m = matrix.elements;
  const w = inverse.copy(matrix).invert().elements;
  // A mesh scaled flat has no inverse, so its boxes cannot rule anything out.
  const hasInverse = w[15] !== 0;
  const { origin, direction } = probe;
  const ox = w[0] * origin.x + w[4] * origin.y + w[8] * origin.z + w[12];
  const oy = w[1] * origin.x + w[5] * origin.y + w[9] * origin.z + w[13];
  const oz = w[2] * origin.x + w[6] * origin.y + w[10] * origin.z + w[14];
  const dx = w[0] * direction.x + w[4] * direction.y + w[8] * direction.z;
  const dy = w[1] * direction.x + w[5] * direction.y + w[9] * direction.z;
  const dz = w[2] * direction.x + w[6] * direction.y + w[10] * direction.z;
  const speedSq = dx * dx + dy * dy + dz * dz || 1;
  const reachX = Math.sqrt(w[0] * w[0] + w[4] * w[4] + w[8] * w[8]);
  const reachY = Math.sqrt(w[1] * w[1] + w[5] * w[5] + w[9] * w[9]);
  const reachZ = Math.sqrt(w[2] * w[2] + w[6] * w[6] + w[10] * w[10]);

  // A mirrored mesh is wound the other way round.
  const handedness =
    m[0] * (m[5] * m[10] - m[6] * m[9]) +
    m[1] * (m[6] * m[8] - m[4] * m[10]) +
    m[2] * (m[4] * m[9] - m[5] * m[8]);
  const winding = handedness < 0 ? -3 : 3;

  let found = false;
  let top = 1;
  waiting[0] = 0;
  while (top > 0) {
    const node = waiting[--top];
    if (hasInverse) {
      const { radius, length } = probe;
      const at = node * 6;
      const cx = boxes[at] - ox;
      const cy = boxes[at + 1] - oy;
      const cz = boxes[at + 2] - oz;
      const hx = boxes[at + 3];
      const hy = boxes[at + 4];
      const hz = boxes[at + 5];

      // The centre's path against the widened box. NaN, from a path in a face, rules nothing out.
      const spanX = (hx + radius * reachX) / Math.abs(dx);
      const spanY = (hy + radius * reachY) / Math.abs(dy);
      const spanZ = (hz + radius * reachZ) / Math.abs(dz);
      let enter = 0;
      let exit = length;
      if (cx / dx - spanX > enter) enter = cx / dx - spanX;
      if (cy / dy - spanY > enter) enter = cy / dy - spanY;
      if (cz / dz - spanZ > enter) enter = cz / dz - spanZ;
      if (cx / dx + spanX < exit) exit = cx / dx + spanX;
      if (cy / dy + spanY < exit) exit = cy / dy + spanY;
      if (cz / dz + spanZ < exit) exit = cz / dz + spanZ;
      if (enter > exit) continue;

      // That treats the sphere as a cube, which on a fine mesh admits thousands of triangles. So
      // also look for a plane between the box and the path, square to the gap between them.
      const t = Math.min(exit, Math.max(enter, (cx * dx + cy * dy + cz * dz) / speedSq));
      const gx = Math.min(cx + hx - dx * t, Math.max(cx - hx - dx * t, 0));
      const gy = Math.min(cy + hy - dy * t, Math.max(cy - hy - dy * t, 0));
      const gz = Math.min(cz + hz - dz * t, Math.max(cz - hz - dz * t, 0));
      const closing = gx * dx + gy * dy + gz * dz;
      const gap = gx * gx + gy * gy + gz * gz - closing * ((closing > 0 ? exit : enter) - t);
      const nx = w[0] * gx + w[1] * gy + w[2] * gz;
      const ny = w[4] * gx + w[5] * gy + w[6] * gz;
      const nz = w[8] * gx + w[9] * gy + w[10] * gz;
      if (gap > 0 && gap * gap > radius * radius * (nx * nx + ny * ny + nz * nz)) continue;
    }

    const link = links[node * 2];
    const count = links[node * 2 + 1];
    if (count === 0) {
      const a = node * 6 + 6;
      const b = link * 6;
      const secondIsNearer =
        (boxes[a] - boxes[b]) * (boxes[a] + boxes[b] - 2 * ox) +
          (boxes[a + 1] - boxes[b + 1]) * (boxes[a + 1] + boxes[b + 1] - 2 * oy) +
          (boxes[a + 2] - boxes[b + 2]) * (boxes[a + 2] + boxes[b + 2] - 2 * oz) >
        0;
      waiting[top++] = secondIsNearer ? node + 1 : link;
      waiting[top++] = secondIsNearer ? link : node + 1;
    }
    for (let i = link * 3; i < (link + count) * 3;) {
      for (let k = 3 - winding; k >= 0 && k < 9; k += winding) {
        const at = vertices[i++] * 3;
        const x = positions[at];
        const y = positions[at + 1];
        const z = positions[at + 2];
        corners[k] = m[0] * x + m[4] * y + m[8] * z + m[12] - origin.x;
        corners[k + 1] = m[1] * x + m[5] * y + m[9] * z + m[13] - origin.y;
        corners[k + 2] = m[2] * x + m[6] * y + m[10] * z + m[14] - origin.z;
      }
      if (query(corners, probe)) found = true;
    }
  }
  return found;
}
