import { Quaternion, Vector3 } from 'three';
import { check, VECTOR } from '../../contract/check';
import { readRotation, ROTATION, type RotationLike } from '../../contract/rotation-like';
import { readVector, type VectorLike } from '../../math/vector';
import { publishOutput, sendChangeEvents } from '../frame/publish';
import { readCamera } from '../frame/read-camera';
import { givenTargetOf, readTarget } from '../frame/read-targets';
import { warpView } from '../frame/warp-view';
import { writeCamera } from '../frame/write-camera';
import { Tracker } from '../state/tracker';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';
import type { CameraHandle } from './camera-handle';
import { viewOf } from './snapshot';

/** Where the live shot's target stood as it set out. The app may have moved it already, or not yet. */
function findCenter(view: View, offset: Vector3): Vector3 {
  const { live } = view;
  const { target } = live;
  if (!target.found) return (live.pose.lookAt ?? live.pose.position).clone();
  const now = new Tracker();
  // A group eases its members in and out, which a fresh reader knows nothing of.
  const isComputed = 'locate' in Object(target.source);
  if (isComputed || !readTarget(view, live, now, givenTargetOf(view, live))) {
    return target.position.clone();
  }
  const before = now.position.clone().sub(offset);
  const hasGone = before.distanceTo(target.position) < now.position.distanceTo(target.position);
  return hasGone ? before : now.position;
}

/**
 * Carries a view through a portal or a shift of the origin, so that the picture goes on unbroken.
 * Call it in the frame in which you move the target by `offset`, in world units, and turn it by `rotation`.
 */
export function warpCamera(
  handle: CameraHandle,
  offset: VectorLike,
  rotation?: RotationLike
): void {
  const owner = 'warpCamera()';
  const view = viewOf(owner, handle);
  const turn = new Quaternion();
  check(owner, 'offset', offset, VECTOR);
  if (rotation !== undefined) {
    check(owner, 'rotation', rotation, ROTATION);
    readRotation(rotation, turn);
  }
  // Before its first frame a view remembers nothing.
  if (!view.shot.isAlive || !view.hasPose) return;
  const shift = readVector(offset, new Vector3());
  warpView(view, findCenter(view, shift), shift, turn);
  // The view may have had its frame already, and the scene is about to be drawn.
  view.link.mustWrite = true;
  const camera = readCamera(view);
  if (camera && !view.options.paused) writeCamera(view, camera, view.pose);
  publishOutput(view);
  sendChangeEvents(view);
  wake(view);
}
