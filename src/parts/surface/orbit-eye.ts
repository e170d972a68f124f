import { Quaternion, Vector3 } from 'three';
import type { ViewContext, ViewportSize } from '../../contract/context';
import { createWindow } from '../../math/lens-window';
import { readAxes } from '../../orbit/axis';
import type { Orbit } from '../../orbit/orbit';
import { rotationAt } from '../../orbit/orbit-geometry';

/** An orbit as it stands, or where it is heading. */
export type Moment = 'value' | 'goal';

/** A camera's place and lens. */
export interface Eye {
  readonly position: Vector3;
  readonly rotation: Quaternion;
  fovY: number;
  zoom: number;
}

const opening = /* @__PURE__ */ createWindow();
const part = /* @__PURE__ */ new Vector3();

export function createEye(): Eye {
  return { position: new Vector3(), rotation: new Quaternion(), fovY: 1, zoom: 1 };
}

export function focusAt(orbit: Orbit, moment: Moment, out: Vector3): Vector3 {
  readAxes(orbit.shift, moment, out).add(readAxes(orbit.pan, moment, part));
  return out.add(orbit.offset).add(orbit.followed);
}

/** From the focus to the camera. */
export function armOf(orbit: Orbit, radius: number, rotation: Quaternion): Vector3 {
  return part.set(0, 0, radius).add(orbit.shoulder).applyQuaternion(rotation);
}

/** The orbit's camera, with its focus, radius and zoom of one moment and its angles of another. */
export function eyeAt(orbit: Orbit, moment: Moment, out: Eye, angles: Moment = moment): Eye {
  const { theta, phi, roll, radius, zoom } = orbit;
  rotationAt(orbit, theta[angles], phi[angles], out.rotation, roll[angles]);
  focusAt(orbit, moment, out.position).add(armOf(orbit, radius[moment], out.rotation));
  out.fovY = orbit.frame.fovY;
  out.zoom = zoom[moment];
  return out;
}

/** How far a point is in front of an eye, along its view axis. */
export function depthOf(point: Vector3, { position, rotation }: Eye): number {
  part.set(0, 0, -1).applyQuaternion(rotation);
  return part.dot(point) - part.dot(position);
}

/** The ray through a pixel, or else the view axis: at any depth it is at `origin + depth · heading`. */
export function rayThrough(
  lens: Pick<ViewContext, 'windowAt' | 'orthoSize'>,
  { width, height }: ViewportSize,
  { position, rotation, fovY, zoom }: Readonly<Eye>,
  x: number | undefined,
  y: number | undefined,
  origin: Vector3,
  heading: Vector3
): void {
  lens.windowAt(fovY, zoom, opening);
  const right = x === undefined ? 0 : opening.x + ((2 * x) / width - 1) * opening.halfWidth;
  const up = y === undefined ? 0 : opening.y + (1 - (2 * y) / height) * opening.halfHeight;
  origin.set(0, 0, 0);
  heading.set(0, 0, -1);
  (lens.orthoSize > 0 ? origin : heading).setX(right).setY(up);
  origin.applyQuaternion(rotation).add(position);
  heading.applyQuaternion(rotation);
}
