import { Vector3 } from 'three';
import { check, FINITE } from '../../contract/check';
import { checkHandle, type CameraHandle } from './camera-handle';

/**
 * The world direction along the ground in which a stick or keys lead: `right` across the view, and
 * `ahead` into it. It keeps their length, holds for any `up`, and has no shake in it.
 */
export function getMoveDirection(
  handle: CameraHandle,
  right: number,
  ahead: number,
  out: Vector3 = new Vector3()
): Vector3 {
  const owner = 'getMoveDirection()';
  const { view } = checkHandle(owner, handle);
  check(owner, 'right', right, FINITE);
  check(owner, 'ahead', ahead, FINITE);
  return out
    .set(right, 0, -ahead)
    .applyQuaternion(view.upRotation)
    .applyAxisAngle(view.up, handle.yaw);
}
