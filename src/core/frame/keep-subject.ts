// What keeps a blend's subject in its place on screen, at its size, and the camera at its height.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import type { Mix } from '../state/blend';

/** A straight blend that turns further than this passes too near its subject to look right at it. */
const WIDEST_TURN = (160 * Math.PI) / 180;
/** The lens is not widened past this to keep a subject's size. */
const WIDEST_FOV = (110 * Math.PI) / 180;
/** The share of the shorter arm within which the heights of an arc's ends count as crossing. */
const CROSSING = 0.3;
const RIGHT = /* @__PURE__ */ new Vector3(1, 0, 0);

const turn = /* @__PURE__ */ new Quaternion();
const unturned = /* @__PURE__ */ new Quaternion();
const seen = /* @__PURE__ */ new Vector3();
const wanted = /* @__PURE__ */ new Vector3();
const across = /* @__PURE__ */ new Vector3();

/** `amount` while that is well within `room`, and never more than `room`, with no corner between. */
function fitWithin(amount: number, room: number): number {
  if (!(room > 0)) return 0;
  const excess = Math.max(Math.abs(amount) / room - 0.8, 0);
  return amount / (1 + 1.25 * excess ** 2);
}

/** The cosine of a direction's elevation. */
function flatnessOf(direction: Vector3, up: Vector3): number {
  return across.crossVectors(direction, up).length() / (direction.length() || 1);
}

function elevationOf(direction: Vector3, up: Vector3): number {
  return Math.atan2(direction.dot(up), across.crossVectors(direction, up).length());
}

/** Turns `rotation` so that `arm`, which is in its own axes, points along `wanted`. */
function turnArm(mix: Mix, rotation: Quaternion, arm: Vector3, up: Vector3): void {
  seen.copy(arm).applyQuaternion(rotation);
  if (!mix.beganLevel) {
    rotation.premultiply(
      turn.setFromUnitVectors(seen.normalize(), across.copy(wanted).normalize())
    );
    return;
  }
  rotation.multiply(turn.setFromAxisAngle(RIGHT, elevationOf(seen, up) - elevationOf(wanted, up)));
  if (mix.arcs) return;
  // Overhead a bearing means little and changes fast, so there the blend's own yaw takes over.
  const trust =
    MathUtils.smoothstep(flatnessOf(wanted, up), 0, 0.35) *
    MathUtils.smoothstep(flatnessOf(seen, up), 0, 0.1);
  seen.projectOnPlane(up);
  const yaw = Math.atan2(across.crossVectors(seen, wanted).dot(up), seen.dot(wanted));
  // A share of the angle would jump where that wraps, so the two directions are mixed instead.
  const trusted = Math.atan2(trust * Math.sin(yaw), trust * Math.cos(yaw) + 1 - trust);
  rotation.premultiply(turn.setFromAxisAngle(up, trusted));
}

/** Ends whose heights cross leave no room for a moment, which would jolt the arc, so it keeps some. */
function roomAtCrossing(mix: Mix, weight: number): number {
  const { from, to } = mix;
  const rise = to.height - from.height;
  if (mix.rise !== null) {
    const step = Math.abs(rise - mix.rise);
    // The first frame's step was not seen, and counts as much as the second's.
    mix.riseTravel = (mix.riseTravel ?? step) + step;
  }
  mix.rise = rise;
  const near = CROSSING * Math.min(from.arm.length(), to.arm.length());
  if (!mix.riseTravel || Math.abs(rise) >= near) return 0;
  // Ends that keep their heights get none, so their arc stays strictly between them.
  const share = Math.tanh((4 * mix.riseTravel) / near);
  return share * weight * (1 - weight) * (near - rise ** 2 / near);
}

/** Keeps a camera on an arc between the heights of its ends, aimed as it was. Returns its distance. */
export function keepHeight(
  mix: Mix,
  pose: Pose,
  arm: Vector3,
  weight: number,
  up: Vector3
): number {
  const own = mix.from.height;
  const other = mix.to.height;
  const even = MathUtils.lerp(own, other, weight);
  const bulge = pose.position.dot(up) - even;
  const room = bulge > 0 ? Math.max(own, other) - even : even - Math.min(own, other);
  const excess = bulge - fitWithin(bulge, Math.hypot(room, roomAtCrossing(mix, weight)));
  wanted.subVectors(pose.position.addScaledVector(up, -excess), pose.lookAt!);
  if (excess === 0) return wanted.length();
  unturned.copy(pose.rotation);
  turnArm(mix, pose.rotation, arm, up);
  if (mix.subject === 'centre') {
    // The centre of an arc may pass beside the camera, or through it, and is then not followed.
    const reach = Math.max(arm.length(), mix.to.arm.length() / 2);
    const trust = MathUtils.smoothstep(Math.min(arm.z, wanted.length()) / reach || 0, 0.2, 0.8);
    pose.rotation.slerp(unturned, 1 - trust);
  }
  return wanted.length();
}

/** Turns a camera on a straight path so that it sees `pose.lookAt` along `arm`. Returns its distance. */
export function keepInView(mix: Mix, pose: Pose, arm: Vector3, up: Vector3): number {
  wanted.subVectors(pose.position, pose.lookAt!);
  // On a path right over the subject, it turns as if it passed a little to one side.
  const angle = Math.max(
    Math.abs(mix.yaw),
    mix.beganLevel ? 0 : 2 * Math.acos(Math.min(mix.tilt.w, 1))
  );
  const nearness = Math.max(angle - WIDEST_TURN, 0) / (Math.PI - WIDEST_TURN);
  const aside = 0.25 * nearness ** 2;
  wanted
    .addScaledVector(seen.copy(arm).applyQuaternion(pose.rotation), aside)
    .divideScalar(1 + aside);
  if (wanted.lengthSq() > 0) turnArm(mix, pose.rotation, arm, up);
  return wanted.length();
}

/**
 * Mixes the lens so that the height of the view at the subject changes evenly. `distance` is the
 * camera's from it. Where that is far from even, the lens holds the size between the ends' sizes.
 */
export function keepSize(
  { from, to }: Mix,
  pose: Pose,
  next: Pose,
  share: number,
  distance: number
): void {
  const ownDistance = from.arm.length();
  const nextDistance = to.arm.length();
  const even = MathUtils.lerp(ownDistance, nextDistance, share);
  const ownSlope = Math.tan(pose.fovY / 2) / pose.zoom;
  const nextSlope = Math.tan(next.fovY / 2) / next.zoom;
  const lensShare = even > 0 ? (share * nextDistance) / even : share;
  const slope = MathUtils.lerp(ownSlope, nextSlope, lensShare);
  mixZoom(pose, next, lensShare);
  if (pose.fovY !== next.fovY) pose.fovY = 2 * Math.atan(slope * pose.zoom);

  const ownHeight = ownDistance * ownSlope;
  const nextHeight = nextDistance * nextSlope;
  const lost = slope * (even - distance);
  const bound = lost > 0 ? Math.min(ownHeight, nextHeight) : Math.max(ownHeight, nextHeight);
  const excess = lost - fitWithin(lost, Math.abs(slope * even - bound));
  // Less than this is rounding, which must not stir a lens that both ends share.
  if (Math.abs(excess) <= 1e-9 * even || distance === 0) return;
  const wider = 2 * Math.atan((slope + excess / distance) * pose.zoom) - pose.fovY;
  const room = Math.max(WIDEST_FOV - pose.fovY, 1e-6);
  pose.fovY += wider < 0 ? wider : wider / (1 + (wider / room) ** 8) ** (1 / 8);
}

/** It is the size of the view, 1 / zoom, that must change evenly for a subject to stay in it. */
export function mixZoom(pose: Pose, next: Pose, share: number): void {
  if (pose.zoom !== next.zoom) pose.zoom = 1 / ((1 - share) / pose.zoom + share / next.zoom);
}
