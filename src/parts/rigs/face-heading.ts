import type { Quaternion } from 'three';
import type { Heading } from '../../math/aim';
import { firstPersonRotation } from '../../math/pose';

/** The level rotation for a heading, in the frame that `upRotation` turns +Y into. */
export function faceHeading(heading: Heading, upRotation: Quaternion, out: Quaternion): void {
  firstPersonRotation(heading.yaw, heading.pitch, out).premultiply(upRotation);
}
