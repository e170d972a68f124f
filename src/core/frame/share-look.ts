// Only the live shot takes input. What it blends from is turned with it, so the gain never changes.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../contract/shot-pose';
import { readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { firstPersonRotation } from '../../math/pose';
import type { Orbit } from '../../orbit/orbit';
import type { SharedLook } from '../state/blend';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { headingOf } from './heading';

const heading: Heading = { yaw: 0, pitch: 0 };
const before = /* @__PURE__ */ new Quaternion();
const turn = /* @__PURE__ */ new Quaternion();
const centre = /* @__PURE__ */ new Vector3();

export function createSharedLook(): SharedLook {
  return { last: { yaw: NaN, pitch: NaN }, turned: { yaw: 0, pitch: 0 }, isSteered: false };
}

/** The way that `shot` faces, with any of the user's turn that it has taken and not yet shown. */
export function headingToHandOn(view: View, shot: Shot): Heading {
  const out = { ...headingOf(view, shot, shot.pose.rotation, heading) };
  const { rig, ctx } = shot;
  if (!rig || !view.isInGesture || rig.definition.heading || shot.lookAt.found) return out;
  try {
    const { eyes } = ctx;
    if (eyes) return { yaw: eyes.yaw, pitch: eyes.pitch };
    rig.definition.withOrbit?.(ctx, rig.options, rig.memory, (orbit) => {
      const { theta, phi } = orbit as Orbit;
      if (!theta.move) out.yaw += theta.goal - theta.shown;
      if (!phi.move) out.pitch += phi.goal - phi.shown;
    });
  } catch (error) {
    reportPart(rig, error);
  }
  return out;
}

/** Turns `pose` about its pivot by as much as the user has turned `next`. */
export function shareLook(view: View, look: SharedLook, pose: Pose, next: Pose): void {
  const { upRotation } = view;
  const { last, turned } = look;
  readHeading(next.rotation, upRotation, heading);
  look.isSteered ||= view.isInGesture || view.input.strokeCount > 0;
  if (look.isSteered && !Number.isNaN(last.yaw)) {
    turned.yaw += wrapAngle(heading.yaw - last.yaw);
    turned.pitch += heading.pitch - last.pitch;
  }
  last.yaw = heading.yaw;
  last.pitch = heading.pitch;
  if (turned.yaw === 0 && turned.pitch === 0) return;

  const { yaw, pitch } = readHeading(pose.rotation, upRotation, heading);
  const newPitch = MathUtils.clamp(pitch + turned.pitch, -Math.PI / 2, Math.PI / 2);
  firstPersonRotation(yaw, pitch, before).premultiply(upRotation).conjugate();
  firstPersonRotation(yaw + turned.yaw, newPitch, turn)
    .premultiply(upRotation)
    .multiply(before);
  centre.copy(pose.pivot ?? pose.position);
  pose.rotation.premultiply(turn);
  pose.position.sub(centre).applyQuaternion(turn).add(centre);
  pose.lookAt?.sub(centre).applyQuaternion(turn).add(centre);
}
