// A lens may be so far off centre that its axis is in the padding, or off screen. No dolly or zoom
// then brings a subject on that axis into frame, so the camera steps aside as well, as `fit` does.
import { Vector3, type Vector2 } from 'three';
import type { ShotPose } from '../../contract/shot-pose';
import { seatIn } from '../../math/fit';
import type { Viewpoint } from '../../math/fit-spheres';

const step = /* @__PURE__ */ new Vector3();

/** Where a subject goes in a viewpoint's opening. It is 0 along a side that has room round the axis. */
export function findSeat({ opening, isOrthographic }: Viewpoint, out: Vector2): Vector2 {
  const { x, y, stillX, stillY, halfWidth, halfHeight } = opening;
  return out.set(
    seatIn(x - (isOrthographic ? stillX : 0), Math.abs(halfWidth)),
    seatIn(y - (isOrthographic ? stillY : 0), Math.abs(halfHeight))
  );
}

/** Bends `back`, the way that a perspective camera backs off in its own axes. True if it had to. */
export function backOffThrough({ x, y }: Vector2, back: Vector3): boolean {
  if (x === 0 && y === 0) return false;
  back.set(-x * back.z || back.x, -y * back.z || back.y, back.z).normalize();
  return true;
}

/** Measures an orthographic viewpoint as if `center` kept its seat through a zoom. */
export function measureFromSeat(
  seat: Vector2,
  center: Vector3,
  pose: ShotPose,
  out: Viewpoint
): void {
  out.origin.add(stepToSeat(seat, 0, center, out.origin, pose, out));
  out.opening.x -= seat.x;
  out.opening.y -= seat.y;
}

/** The world step from `eye` that seats `center`, once a zoom has widened the opening by `widening`. */
export function stepToSeat(
  seat: Vector2,
  widening: number,
  center: Vector3,
  eye: Vector3,
  { rotation }: ShotPose,
  { toCamera, opening }: Viewpoint
): Vector3 {
  const { x, y } = step.subVectors(center, eye).applyQuaternion(toCamera);
  return step
    .set(
      seat.x && x - opening.stillX - seat.x * widening,
      seat.y && y - opening.stillY - seat.y * widening,
      0
    )
    .applyQuaternion(rotation);
}
