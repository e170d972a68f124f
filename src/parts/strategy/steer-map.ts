import { Vector3, type Vector2 } from 'three';
import { createWindow } from '../../math/lens-window';
import { steerAxes } from '../../orbit/axis';
import { startMove, yieldAxis } from '../../orbit/move';
import type { Orbit } from '../../orbit/orbit';
import { keepPanInBounds } from '../../orbit/orbit-pan';
import { startOrbit } from '../../orbit/orbit-start';

const UP = /* @__PURE__ */ new Vector3(0, 1, 0);

const opening = /* @__PURE__ */ createWindow();
const step = /* @__PURE__ */ new Vector3();

/** Shifts the focus for good, by heights of the view to the right (x) and ahead (y). False if `panBounds` leaves no way. */
export function panAlongHeading(orbit: Orbit, { x, y }: Vector2): boolean {
  const { frame, shift, pan, theta, radius, zoom } = startOrbit(orbit);
  orbit.idleTime = 0;
  orbit.coast.axes.length = 0;
  for (let i = 0; i < 3; i++) {
    yieldAxis(orbit, shift[i]);
    yieldAxis(orbit, pan[i]);
  }
  frame.windowAt(frame.fovY, zoom.value, opening);
  const height = 2 * Math.abs(opening.halfHeight) * (frame.orthoSize > 0 ? 1 : radius.value);
  step.set(x, 0, -y).multiplyScalar(height).applyAxisAngle(UP, theta.value);
  const wanted = step.applyQuaternion(frame.upRotation).length();
  if (keepPanInBounds(orbit, step).length() < wanted * 1e-6) return false;
  steerAxes(shift, step, true);
  return true;
}

/** Turns to the left by radians, on from any turn that is under way. */
export function turnByStep(orbit: Orbit, angle: number): void {
  const { theta } = startOrbit(orbit);
  void startMove(orbit, [[theta, theta.goal + angle]], {});
}
