import { Quaternion, Vector3 } from 'three';
import type { Heading } from '../../math/aim';
import { turnAbout } from '../../math/unboxed';

const RIGHT = /* @__PURE__ */ new Vector3(1, 0, 0);
const UP = /* @__PURE__ */ new Vector3(0, 1, 0);
const tilt = /* @__PURE__ */ new Quaternion();

/** The level rotation for a heading, in the frame that `upRotation` turns +Y into. */
export function faceHeading(heading: Heading, upRotation: Quaternion, out: Quaternion): void {
  turnAbout(out, UP, heading.yaw).multiply(turnAbout(tilt, RIGHT, heading.pitch));
  out.premultiply(upRotation);
}
