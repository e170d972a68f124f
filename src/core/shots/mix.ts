import { Quaternion, Vector3 } from 'three';
import { isLevel } from '../../math/aim';
import { TAU } from '../../math/angles';
import type { Pose } from '../pipeline/shot-pose';

const turn = new Quaternion();
const rest = new Quaternion();
const inverse = new Quaternion();
const armFrom = new Vector3();
const armTo = new Vector3();
const point = new Vector3();

function lerpInto(from: Vector3, to: Vector3, { weight }: Mixer): Vector3 {
  from.x += (to.x - from.x) * weight;
  from.y += (to.y - from.y) * weight;
  from.z += (to.z - from.z) * weight;
  return from;
}

/** Blends one pose toward another over many frames, keeping to the side that it set out on. */
export class Mixer {
  /** 0 leaves the first pose, 1 gives the second. */
  weight = 0;
  private isFirst = true;
  private arcs = false;
  /** While both ends are level, the turn about the up axis is blended apart from the tilt. */
  private tracksYaw = true;
  private yaw = 0;
  private readonly lastRest = new Quaternion();
  private readonly subjectFrom = new Vector3();
  private readonly subjectTo = new Vector3();

  constructor(private readonly mayArc: boolean) {}

  /** Moves `pose` toward `to`. */
  mix(pose: Pose, to: Pose, up: Vector3): void {
    const { weight, subjectFrom, subjectTo } = this;
    if (this.isFirst) this.arcs = this.mayArc && shareSubject(pose, to);
    if (pose.lookAt) subjectFrom.copy(pose.lookAt);
    if (to.lookAt) subjectTo.copy(to.lookAt);
    // A shot with no pivot counts as its own, so that a collision guard fades in and out.
    if (pose.pivot || to.pivot) {
      pose.pivot = lerpInto(pose.pivot ?? point.copy(pose.position), to.pivot ?? to.position, this);
      pose.own();
    }

    if (this.arcs) {
      // Blending where each camera sees the subject keeps it in frame all the way round.
      inverse.copy(pose.rotation).conjugate();
      armFrom.subVectors(pose.position, subjectFrom).applyQuaternion(inverse);
      inverse.copy(to.rotation).conjugate();
      armTo.subVectors(to.position, subjectTo).applyQuaternion(inverse);
    }
    this.mixRotation(pose.rotation, to.rotation, up);
    lerpInto(point.copy(subjectFrom), subjectTo, this);
    if (this.arcs) {
      pose.position.copy(lerpInto(armFrom, armTo, this).applyQuaternion(pose.rotation)).add(point);
    } else lerpInto(pose.position, to.position, this);
    pose.lookAt = this.arcs ? point : null;
    pose.own();

    // An ease may overshoot, which a lens cannot.
    const share = Math.min(Math.max(weight, 0), 1);
    pose.fovY += (to.fovY - pose.fovY) * share;
    pose.zoom += (to.zoom - pose.zoom) * share;
    pose.near += (to.near - pose.near) * share;
    pose.far += (to.far - pose.far) * share;
    this.isFirst = false;
  }

  private mixRotation(from: Quaternion, to: Quaternion, up: Vector3): void {
    const { weight, lastRest } = this;
    this.tracksYaw &&= isLevel(from, up) && isLevel(to, up);
    if (this.tracksYaw) {
      turn.multiplyQuaternions(to, inverse.copy(from).conjugate());
      const along = turn.x * up.x + turn.y * up.y + turn.z * up.z;
      if (along * along + turn.w * turn.w > 1e-12) {
        const change = 2 * Math.atan2(along, turn.w) - this.yaw;
        this.yaw += change - TAU * Math.round(change / TAU);
      }
    }
    turn.setFromAxisAngle(up, -this.yaw);
    rest.copy(from).conjugate().multiply(turn).multiply(to);

    const sign = rest.dot(lastRest) < 0 ? -1 : 1;
    lastRest.set(rest.x * sign, rest.y * sign, rest.z * sign, rest.w * sign);
    const sin = Math.sqrt(rest.x * rest.x + rest.y * rest.y + rest.z * rest.z);
    const half = Math.atan2(sin, lastRest.w) * weight;
    const scale = sin > 1e-12 ? Math.sin(half) / sin : 0;
    rest.set(lastRest.x * scale, lastRest.y * scale, lastRest.z * scale, Math.cos(half));
    from
      .multiply(rest)
      .premultiply(turn.setFromAxisAngle(up, this.yaw * weight))
      .normalize();
  }
}

/** True when both look at points that are close, for the distances that they look from. */
function shareSubject(a: Pose, b: Pose): boolean {
  if (!a.lookAt || !b.lookAt) return false;
  const reach = Math.max(a.position.distanceTo(a.lookAt), b.position.distanceTo(b.lookAt));
  return a.lookAt.distanceTo(b.lookAt) <= reach / 2;
}
