import { Quaternion, Vector3 } from 'three';
import type { ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { createWindow, windowAt } from '../../math/lens-window';
import type { View } from '../state/view';

/** The orthographic cameras whose clip planes nobody chose, and where those were when they were made. */
export const unchosenPlanes = new WeakMap<ViewCamera, { near: number; far: number }>();

/** Twice what the ground itself needs, for what stands on it. */
const HEADROOM = 2;
/** A level view shows ground without end, so the far plane treats it as tilted by this much. */
const LEAST_TILT = 0.01;

const window = createWindow();
const toCamera = new Quaternion();
const up = new Vector3();
const arm = new Vector3();

/**
 * A wide orthographic view reaches under the ground when it is tilted. This draws its near plane
 * back behind the camera, but no further than that needs: a map from above still leaves out the roof.
 * The far plane goes out as far as the ground does.
 */
export function clearGround(view: View, camera: ViewCamera, pose: Pose): void {
  const { live, link } = view;
  const { target } = live;
  const unchosen = unchosenPlanes.get(camera);
  const ground = pose.lookAt ?? (target.found ? target.position : null);
  if (!ground || !unchosen) return;
  const { x, y, halfWidth, halfHeight } = windowAt(view.lensShape, pose.fovY, pose.zoom, window);
  up.copy(view.up).applyQuaternion(toCamera.copy(pose.rotation).conjugate());
  const height = arm.subVectors(pose.position, ground).dot(view.up) + up.x * x + up.y * y;
  const reach = Math.abs(up.x * halfWidth) + Math.abs(up.y * halfHeight);
  if (unchosen.far === link.ownLens.far && (live.options.far ?? view.options.far) === undefined) {
    const tilt = Math.max(Math.abs(up.z), LEAST_TILT);
    pose.far = Math.max(pose.far, (height * Math.sign(up.z) + HEADROOM * reach) / tilt);
  }
  if (unchosen.near !== link.ownLens.near || live.options.near !== undefined) return;
  const depth = (height * Math.sign(up.z) - HEADROOM * reach) / Math.abs(up.z);
  if (depth < pose.near) pose.near = Math.max(depth, Math.min(-pose.far, pose.near));
}
