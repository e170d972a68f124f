import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { isLevel } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import type { BlendEnd, Mix } from '../state/blend';

const turn = /* @__PURE__ */ new Quaternion();
const tilt = /* @__PURE__ */ new Quaternion();
const point = /* @__PURE__ */ new Vector3();

function createEnd(): BlendEnd {
  return { point: new Vector3(), arm: new Vector3(), gap: new Vector3(), anchor: null };
}

export function createMix(mayArc: boolean): Mix {
  return {
    arcs: mayArc && null,
    tracksYaw: true,
    yaw: 0,
    tilt: new Quaternion(),
    axis: new Vector3(0, 1, 0),
    from: createEnd(),
    to: createEnd(),
  };
}

/** Moves `pose` toward `next`: a `weight` of 0 leaves it, and 1 gives `next`. */
export function mixPoses(mix: Mix, pose: Pose, next: Pose, weight: number, up: Vector3): void {
  const { from, to } = mix;
  if (mix.arcs !== false) {
    readEnd(from, pose);
    readEnd(to, next);
    mix.arcs ??= shareSubject(from, to);
  }
  // A shot with no pivot counts as its own, so that a collision guard fades in and out.
  if (pose.pivot || next.pivot) {
    pose.pivot = point.lerpVectors(
      pose.pivot ?? pose.position,
      next.pivot ?? next.position,
      weight
    );
    pose.own();
  }

  mixRotation(mix, pose.rotation, next.rotation, weight, up);
  if (mix.arcs) {
    // Blending where each camera sees the subject keeps it in frame all the way round.
    pose.lookAt = point.lerpVectors(from.point, to.point, weight);
    pose.position.lerpVectors(from.arm, to.arm, weight).applyQuaternion(pose.rotation).add(point);
    pose.own();
  } else {
    pose.lookAt = null;
    pose.position.lerp(next.position, weight);
  }

  // An ease may overshoot, which a lens cannot.
  const share = MathUtils.clamp(weight, 0, 1);
  pose.fovY += (next.fovY - pose.fovY) * share;
  // It is the size of the view, 1 / zoom, that must change evenly for a subject to stay in it.
  if (pose.zoom !== next.zoom) pose.zoom = 1 / ((1 - share) / pose.zoom + share / next.zoom);
  pose.near += (next.near - pose.near) * share;
  pose.far += (next.far - pose.far) * share;
}

function mixRotation(
  mix: Mix,
  from: Quaternion,
  to: Quaternion,
  weight: number,
  up: Vector3
): void {
  mix.tracksYaw &&= isLevel(from, up) && isLevel(to, up);
  if (mix.tracksYaw) {
    const along = up.dot(turn.copy(from).conjugate().premultiply(to));
    if (along * along + turn.w * turn.w > 1e-12) {
      mix.yaw += wrapAngle(2 * Math.atan2(along, turn.w) - mix.yaw);
    }
  }
  tilt.copy(from).conjugate().multiply(turn.setFromAxisAngle(up, -mix.yaw)).multiply(to);
  // Of the two ways round, the one that the last frame took.
  if (tilt.dot(mix.tilt) < 0) tilt.set(-tilt.x, -tilt.y, -tilt.z, -tilt.w);
  mix.tilt.copy(tilt);

  const sin = point.copy(tilt).length();
  if (sin > 1e-12) mix.axis.copy(point).normalize();
  from.multiply(turn.setFromAxisAngle(mix.axis, 2 * Math.atan2(sin, tilt.w) * weight));
  from.premultiply(turn.setFromAxisAngle(up, mix.yaw * weight));
}

function readEnd(end: BlendEnd, pose: Pose): void {
  const anchor = pose.lookAt ? 'lookAt' : pose.pivot ? 'pivot' : 'position';
  // A blend below may end and change what this end looks at, which must not move the arc.
  if (end.anchor && anchor !== end.anchor) end.gap.subVectors(end.point, pose[anchor]!);
  end.anchor = anchor;
  end.point.addVectors(pose[anchor]!, end.gap);
  end.arm
    .subVectors(pose.position, end.point)
    .applyQuaternion(turn.copy(pose.rotation).conjugate());
}

/** True when both face points that are close, for the distances that they look from. */
function shareSubject(a: BlendEnd, b: BlendEnd): boolean {
  const reach = Math.max(a.arm.length(), b.arm.length());
  return isAhead(a) && isAhead(b) && a.point.distanceTo(b.point) <= reach / 2;
}

/** Within 60° of the line of sight. */
function isAhead({ arm }: BlendEnd): boolean {
  return arm.z > arm.length() / 2;
}
