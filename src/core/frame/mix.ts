import { MathUtils, Quaternion, Vector3 } from 'three';
import type { BlendOptions } from '../../contract/blend-options';
import type { Pose } from '../../contract/shot-pose';
import { isLevel } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import type { BlendEnd, Mix } from '../state/blend';
import type { View } from '../state/view';
import { keepHeight, keepInView, keepSize, mixZoom } from './keep-subject';

const turn = /* @__PURE__ */ new Quaternion();
const tilt = /* @__PURE__ */ new Quaternion();
const point = /* @__PURE__ */ new Vector3();
const arm = /* @__PURE__ */ new Vector3();

function createEnd(): BlendEnd {
  return {
    point: new Vector3(),
    arm: new Vector3(),
    gap: new Vector3(),
    anchor: null,
    reach: 0,
    height: 0,
  };
}

export function createMix({ path, aim }: BlendOptions): Mix {
  return {
    subject: null,
    arcs: path !== 'linear',
    slides: aim === 'slide',
    beganLevel: true,
    tracksYaw: true,
    yaw: 0,
    tilt: new Quaternion(),
    axis: new Vector3(0, 1, 0),
    rise: null,
    riseTravel: null,
    from: createEnd(),
    to: createEnd(),
  };
}

/** A mix that goes on as this one would, and leaves it alone. */
export function cloneMix(mix: Mix): Mix {
  const [from, to] = [mix.from, mix.to].map((end) => ({
    ...end,
    point: end.point.clone(),
    arm: end.arm.clone(),
    gap: end.gap.clone(),
  }));
  return { ...mix, tilt: mix.tilt.clone(), axis: mix.axis.clone(), from, to };
}

/** Moves `pose` toward `next`: a `weight` of 0 leaves it, and 1 gives `next`. */
export function mixPoses(view: View, mix: Mix, pose: Pose, next: Pose, weight: number): void {
  const { from, to } = mix;
  const { up } = view;
  if (mix.subject !== 'none') {
    readEnd(from, pose, up);
    readEnd(to, next, up);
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
  pose.lookAt = mix.subject === 'none' ? null : point.lerpVectors(from.point, to.point, weight);
  pose.own();
  // Blending where each camera sees the subject keeps it in frame all the way.
  arm.lerpVectors(from.arm, to.arm, weight);
  let distance = 0;
  if (mix.arcs) {
    pose.position.copy(arm).applyQuaternion(pose.rotation).add(point);
    distance = keepHeight(mix, pose, arm, weight, up);
  } else {
    pose.position.lerp(next.position, weight);
    if (pose.lookAt) distance = keepInView(mix, pose, arm, up);
  }

  // An ease may overshoot, which a lens cannot.
  const share = MathUtils.clamp(weight, 0, 1);
  if (mix.subject === 'shared' && view.orthoSize === 0) keepSize(mix, pose, next, share, distance);
  else {
    pose.fovY += (next.fovY - pose.fovY) * share;
    mixZoom(pose, next, share);
  }
  pose.near += (next.near - pose.near) * share;
  pose.far += (next.far - pose.far) * share;
}

/** Settles what a blend keeps in view, in its first frame. `below` is the blend that gave `pose`, if any. */
export function findSubject({ up }: View, mix: Mix, pose: Pose, next: Pose, below?: Mix): void {
  const { from, to } = mix;
  readEnd(from, pose, up);
  readEnd(to, next, up);
  mix.beganLevel = isLevel(pose.rotation, up) && isLevel(next.rotation, up);
  // A blend that keeps no subject may be facing one now, and pass through it in a moment.
  const isSteady = !below || below.subject === 'shared' || below.subject === 'sliding';
  const fromSees = isSteady && sees(from, pose);
  const toSees = sees(to, next);
  const isShared = shareSubject(from, to);
  mix.arcs &&= isShared;
  if (isShared && fromSees && toSees) mix.subject = 'shared';
  else if (mix.arcs) mix.subject = 'centre';
  else if (mix.slides && (fromSees || toSees)) {
    mix.subject = 'sliding';
    if (!fromSees) from.reach = to.arm.length();
    if (!toSees) to.reach = from.arm.length();
  } else mix.subject = 'none';
}

/** True when the end's point is ahead, and well past the near plane. */
function sees(end: BlendEnd, { near }: Pose): boolean {
  return isAhead(end) && end.arm.z > 2 * near;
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

function readEnd(end: BlendEnd, pose: Pose, up: Vector3): void {
  end.height = pose.position.dot(up);
  if (end.reach > 0) {
    end.arm.set(0, 0, end.reach);
    end.point.set(0, 0, -end.reach).applyQuaternion(pose.rotation).add(pose.position);
    return;
  }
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
