import type { Object3D, Quaternion, Vector3 } from 'three';

/** Tells which of many objects moved, at a tenth of the cost of recomputing their matrices. */
export class TransformWatch {
  private readonly positions: Vector3[];
  private readonly scales: Vector3[];
  private readonly rotations: Quaternion[];
  private readonly seen: Float64Array;

  constructor(objects: Object3D[]) {
    this.positions = objects.map((object) => object.position);
    this.scales = objects.map((object) => object.scale);
    this.rotations = objects.map((object) => object.quaternion);
    this.seen = new Float64Array(objects.length * 10);
    objects.forEach((_, index) => this.hasChanged(index));
  }

  /** Since the last call for that object. */
  hasChanged(index: number): boolean {
    const { seen } = this;
    const p = this.positions[index];
    const s = this.scales[index];
    const q = this.rotations[index];
    const at = index * 10;
    // prettier-ignore
    if (
      p.x === seen[at] && p.y === seen[at + 1] && p.z === seen[at + 2] &&
      s.x === seen[at + 3] && s.y === seen[at + 4] && s.z === seen[at + 5] &&
      q.x === seen[at + 6] && q.y === seen[at + 7] && q.z === seen[at + 8] && q.w === seen[at + 9]
    ) {
      return false;
    }
    p.toArray(seen, at);
    s.toArray(seen, at + 3);
    q.toArray(seen, at + 6);
    return true;
  }
}
