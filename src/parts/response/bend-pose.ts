import { MathUtils, Quaternion, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';

/** What a response does to a rig's pose. */
export interface Bend {
  /** Radians. */
  fovY: number;
  /** A factor. */
  distance: number;
  /** Radians. */
  tilt: number;
}

const axis = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** The point that the camera's arm comes out from, or null if it has no arm. */
export function centerOf(ctx: ShotContext, { lookAt, pivot }: ShotPose): Vector3 | null {
  if (ctx.eyes) return null;
  return ctx.givenLookAt === undefined ? (lookAt ?? pivot) : (pivot ?? lookAt);
}

/** Cuts `tilt` short where it would take the camera over a pole, and so upside down. */
export function stopAtPoles({ view }: ShotContext, pose: ShotPose, tilt: number): number {
  const up = axis.copy(pose.up ?? view.up).applyQuaternion(turn.copy(pose.rotation).conjugate());
  const fromAbove = Math.atan2(Math.abs(up.y), up.z);
  return MathUtils.clamp(tilt, fromAbove - Math.PI, fromAbove);
}

/** Swings and stretches the arm about `center`, which keeps its place on screen. */
export function bendArm(
  ctx: ShotContext,
  pose: ShotPose,
  center: Vector3,
  { distance, tilt }: Bend
): void {
  const { position, rotation, lookAt } = pose;
  if (distance === 1 && tilt === 0) return;
  turn.setFromAxisAngle(axis.set(1, 0, 0).applyQuaternion(rotation), -tilt);
  position.sub(center).applyQuaternion(turn);
  if (ctx.view.orthoSize > 0) pose.zoom /= distance;
  else position.multiplyScalar(distance);
  position.add(center);
  // A camera that looks at something else is aimed at that again.
  if (lookAt && !lookAt.equals(center)) return;
  rotation.premultiply(turn);
  pose.isAimed = true;
}
