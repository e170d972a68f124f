import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';

const inverse = /* @__PURE__ */ new Quaternion();

/** What one end of a blend looks at: its `lookAt`, or else its pivot. */
export class Subject {
  readonly point = new Vector3();
  /** From the point to the camera, in the camera's own axes. */
  readonly arm = new Vector3();
  private readonly gap = new Vector3();
  private kind = 0;

  read(pose: Pose): void {
    const { point, gap } = this;
    const anchor = pose.lookAt ?? pose.pivot ?? pose.position;
    const kind = pose.lookAt ? 1 : pose.pivot ? 2 : 3;
    // A blend below may end and change what this end looks at, which must not move the arc.
    if (this.kind > 0 && kind !== this.kind) gap.subVectors(point, anchor);
    this.kind = kind;
    point.addVectors(anchor, gap);
    inverse.copy(pose.rotation).conjugate();
    this.arm.subVectors(pose.position, point).applyQuaternion(inverse);
  }

  /** True when both face points that are close, for the distances that they look from. */
  isSharedWith(other: Subject): boolean {
    const reach = Math.max(this.arm.length(), other.arm.length());
    return this.isAhead && other.isAhead && this.point.distanceTo(other.point) <= reach / 2;
  }

  /** Within 60° of the line of sight. */
  private get isAhead(): boolean {
    return this.arm.z > this.arm.length() / 2;
  }
}
