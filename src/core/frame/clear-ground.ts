import { Quaternion, Vector3 } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { createWindow, windowAt } from '../../math/lens-window';
import type { View } from '../state/view';

/** The orthographic cameras whose near plane nobody chose, and where it was when they were made. */
export const unchosenNear = new WeakMap<ViewCamera, number>();

/** Twice what the ground itself needs, for what stands on it. */
const HEADROOM = 2;

const window = createWindow();
const toCamera = new Quaternion();
const up = new Vector3();
const arm = new Vector3();

/**
 * A wide orthographic view reaches under the ground when it is tilted. This draws its near plane
 * back behind the camera, but no further than that needs: a map from above still leaves out the roof.
 */
export function clearGround(view: View, camera: ViewCamera, pose: Pose): void {
  const { target, options } = view.live;
  if (unchosenNear.get(camera) !== view.link.ownLens.near || options.near !== undefined) return;
  const ground = pose.lookAt ?? (target.found ? target.position : null);
  if (!ground) return;
  const { x, y, halfWidth, halfHeight } = windowAt(view.lensShape, pose.fovY, pose.zoom, window);
  up.copy(view.up).applyQuaternion(toCamera.copy(pose.rotation).conjugate());
  const height = arm.subVectors(pose.position, ground).dot(view.up) + up.x * x + up.y * y;
  const reach = Math.abs(up.x * halfWidth) + Math.abs(up.y * halfHeight);
  const depth = (height * Math.sign(up.z) - HEADROOM * reach) / Math.abs(up.z);
  if (depth < pose.near) pose.near = Math.max(depth, Math.min(-pose.far, pose.near));
}
