import type { Matrix4 } from 'three';
import type { Probe, TriangleQuery } from '../../../math/sweep-triangle';
import { treeAround } from './patch';
import { TreeWalk } from './tree-walk';
import type { TriangleTree } from './triangle-tree';

const walk = /* @__PURE__ */ new TreeWalk();
const corners = /* @__PURE__ */ new Float64Array(9);

/** Runs `query`, in the world's space, on each triangle that the probe may touch, nearest first. */
export function queryTree(
  whole: TriangleTree,
  matrix: Matrix4,
  probe: Probe,
  query: TriangleQuery
): boolean {
  const tree = treeAround(whole, matrix, probe);
  const m = matrix.elements;
  const { origin } = probe;
  // A mirrored mesh is wound the other way round.
  const handedness =
    m[0] * (m[5] * m[10] - m[6] * m[9]) +
    m[1] * (m[6] * m[8] - m[4] * m[10]) +
    m[2] * (m[4] * m[9] - m[5] * m[8]);
  const winding = handedness < 0 ? -3 : 3;

  let found = false;
  walk.start(tree, matrix, probe);
  for (let leaf = walk.nextLeaf(tree, probe); leaf >= 0; leaf = walk.nextLeaf(tree, probe)) {
    const { links, order, positions } = tree;
    const end = links[leaf * 2] + links[leaf * 2 + 1];
    for (let place = links[leaf * 2]; place < end; place++) {
      let corner = tree.start + order[place] * 3;
      for (let k = 3 - winding; k >= 0 && k < 9; k += winding) {
        const at = tree.locate(corner++);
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
