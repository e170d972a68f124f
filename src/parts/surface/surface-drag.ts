import { Quaternion, Vector3 } from 'three';
import type { Stroke } from '../../contract/camera-input';
import { readAxes } from '../../orbit/axis';
import type { Orbit } from '../../orbit/orbit';
import { keepShiftInBounds, pansOnGround } from '../../orbit/orbit-pan';
import { createEye, depthOf, eyeAt, focusAt, rayThrough } from './orbit-eye';

/** The least slope of a ray along which the ground is dragged. Flatter ones run off to the horizon. */
const LEAST_SLOPE = 0.12;

const eye = /* @__PURE__ */ createEye();
const turn = /* @__PURE__ */ new Quaternion();
const origin = /* @__PURE__ */ new Vector3();
const heading = /* @__PURE__ */ new Vector3();
const up = /* @__PURE__ */ new Vector3();
const shift = /* @__PURE__ */ new Vector3();
const gap = /* @__PURE__ */ new Vector3();
const part = /* @__PURE__ */ new Vector3();

/** Moves the focus so that the turn since the camera had the rotation `before` was about `pivot`. */
export function turnAbout(orbit: Orbit, pivot: Vector3, before: Quaternion): void {
  const { rotation } = eyeAt(orbit, 'value', eye);
  if (rotation.equals(before)) return;
  turn.copy(before).conjugate().premultiply(rotation);
  focusAt(orbit, 'value', part).sub(pivot);
  shift.copy(part).applyQuaternion(turn).sub(part);
  shift.add(readAxes(orbit.shift, 'value', part));
  // What a zoom has yet to shift by turns with the view.
  readAxes(orbit.shift, 'goal', gap).sub(part).applyQuaternion(turn);
  keepShiftInBounds(orbit, shift, readAxes(orbit.pan, 'value', part));
  for (let i = 0; i < 3; i++) {
    const axis = orbit.shift[i];
    axis.shown = axis.value = shift.getComponent(i);
    axis.goal = axis.value + gap.getComponent(i);
  }
}

/** Writes the pan that takes `point` along `stroke`: on level ground, or else at its depth. */
export function panHolding(
  orbit: Orbit,
  point: Vector3,
  stroke: Readonly<Stroke>,
  out: Vector3
): void {
  const { frame } = orbit;
  const { x, y, dx, dy } = stroke;
  let depth = depthOf(point, eyeAt(orbit, 'goal', eye));
  if (depth <= 0 && frame.orthoSize === 0) return;
  up.set(0, 1, 0).applyQuaternion(frame.upRotation);
  rayThrough(frame, frame.viewport, eye, x - dx, y - dy, origin, heading);
  out.copy(origin).addScaledVector(heading, depth);
  const slope = heading.dot(up);
  rayThrough(frame, frame.viewport, eye, x, y, origin, heading);
  const endSlope = heading.dot(up);
  const isSteep = Math.min(Math.abs(slope), endSlope * Math.sign(slope)) >= LEAST_SLOPE;
  if (isSteep && pansOnGround(orbit)) depth = part.subVectors(out, origin).dot(up) / endSlope;
  out.sub(origin).addScaledVector(heading, -depth);
}
