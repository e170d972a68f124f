import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { isLevel } from '../../math/aim';
import { TAU } from '../../math/angles';
import { dotOf, lengthOf, normalize, turnAbout } from '../../math/unboxed';
import { Subject } from './subject';

const turn = /* @__PURE__ */ new Quaternion();
const rest = /* @__PURE__ */ new Quaternion();
const point = /* @__PURE__ */ new Vector3();
const swing = /* @__PURE__ */ new Vector3();
const NEGATIVE = /* @__PURE__ */ new Quaternion(0, 0, 0, -1);

/** `Vector3.lerp`, with the weight in a field so that V8 does not box it. */
export function lerpInto(from: Vector3, to: Vector3, { weight }: Mixer): Vector3 {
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
  /** While both ends are level, the turn about the up axis is blended apart from the tilt. */
  private tracksYaw = true;
  private yaw = 0;
  private readonly lastRest = new Quaternion();
  /** What `lastRest` turns about. No turn and a whole one have no axis, so they keep the last. */
  private readonly axis = new Vector3(0, 1, 0);
  private readonly from = new Subject();
  private readonly to = new Subject();

  constructor(private arcs: boolean) {}

  /** Moves `pose` toward `next`. */
  mix(pose: Pose, next: Pose, up: Vector3): void {
    const { from, to } = this;
    if (this.arcs) {
      from.read(pose);
      to.read(next);
      if (this.isFirst) this.arcs = from.isSharedWith(to);
      this.isFirst = false;
    }
    // A shot with no pivot counts as its own, so that a collision guard fades in and out.
    if (pose.pivot || next.pivot) {
      const pivot = pose.pivot ?? point.copy(pose.position);
      pose.pivot = lerpInto(pivot, next.pivot ?? next.position, this);
      pose.own();
    }

    this.mixRotation(pose.rotation, next.rotation, up);
    if (this.arcs) {
      // Blending where each camera sees the subject keeps it in frame all the way round.
      pose.lookAt = lerpInto(point.copy(from.point), to.point, this);
      lerpInto(pose.position.copy(from.arm), to.arm, this)
        .applyQuaternion(pose.rotation)
        .add(point);
      pose.own();
    } else {
      pose.lookAt = null;
      lerpInto(pose.position, next.position, this);
    }

    // An ease may overshoot, which a lens cannot.
    const share = Math.min(Math.max(this.weight, 0), 1);
    pose.fovY += (next.fovY - pose.fovY) * share;
    // It is the size of the view, 1 / zoom, that must change evenly for a subject to stay in it.
    if (pose.zoom !== next.zoom) pose.zoom = 1 / ((1 - share) / pose.zoom + share / next.zoom);
    pose.near += (next.near - pose.near) * share;
    pose.far += (next.far - pose.far) * share;
  }

  private mixRotation(from: Quaternion, to: Quaternion, up: Vector3): void {
    const { weight, lastRest } = this;
    this.tracksYaw &&= isLevel(from, up) && isLevel(to, up);
    if (this.tracksYaw) {
      turn.copy(from).conjugate().premultiply(to);
      const along = turn.x * up.x + turn.y * up.y + turn.z * up.z;
      if (along * along + turn.w * turn.w > 1e-12) {
        const change = 2 * Math.atan2(along, turn.w) - this.yaw;
        this.yaw += change - TAU * Math.round(change / TAU);
      }
    }
    turnAbout(turn, up, -this.yaw);
    rest.copy(from).conjugate().multiply(turn).multiply(to);
    // Of the two ways round, the one that the last frame took.
    if (dotOf(rest, lastRest) < 0) rest.multiply(NEGATIVE);
    lastRest.copy(rest);

    const sin = lengthOf(swing.copy(rest));
    if (sin > 1e-12) normalize(this.axis.copy(swing));
    from.multiply(turnAbout(rest, this.axis, 2 * Math.atan2(sin, rest.w) * weight));
    from.premultiply(turnAbout(turn, up, this.yaw * weight));
  }
}
