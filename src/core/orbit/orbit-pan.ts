import { MathUtils, Vector3 } from 'three';
import type { Stroke } from '../../contract/camera-input';
import { readGoals, readValues, steerBy, type Orbit } from './orbit';

/** The view in which a pixel is turned into a world point, and that pixel. */
const sight = { theta: 0, phi: 0, depth: 0, halfHeight: 0, ground: 0, x: 0, y: 0, otherY: 0 };
const from = new Vector3();
const to = new Vector3();
const wanted = new Vector3();
const held = new Vector3();
const stretch = new Vector3();
const part = new Vector3();

/** The share of the view's half height that a drag can stretch past `panBounds`. */
const GIVE = 0.15;

/** Fills `sight` from the orbit's goals or values. Set `sight.y` and `sight.otherY` first. */
function look(orbit: Orbit, useGoals: boolean): void {
  const { view, viewport, pose } = orbit.shot;
  const radius = useGoals ? orbit.radius.goal : orbit.radius.value;
  const zoom = useGoals ? orbit.zoom.goal : orbit.zoom.value;
  const fovY = orbit.hasRun ? pose.fovY : view.link.ownLens.fovY;
  const slope = view.orthoSize > 0 ? 0 : Math.tan(fovY / 2) / zoom;
  sight.theta = useGoals ? orbit.theta.goal : orbit.theta.value;
  sight.phi = useGoals ? orbit.phi.goal : orbit.phi.value;
  sight.depth = slope;
  sight.halfHeight = view.orthoSize > 0 ? view.orthoSize / zoom : radius * slope;

  // Near the horizon the ground runs off to infinity, so the plane of the screen takes over.
  const cos = Math.cos(sight.phi);
  const tilt = Math.sin(sight.phi) * Math.sign(cos) * slope;
  const descent = Math.min(
    Math.abs(cos),
    Math.abs(cos) - tilt * (1 - (2 * sight.y) / viewport.height),
    Math.abs(cos) - tilt * (1 - (2 * sight.otherY) / viewport.height)
  );
  sight.ground = orbit.options.panMode === 'ground' ? MathUtils.smoothstep(descent, 0.08, 0.16) : 0;
}

/** The world offset from the focus to the point under the pixel in `sight`. */
function pointUnder(orbit: Orbit, isFlat: boolean, out: Vector3): Vector3 {
  const { viewport, view } = orbit.shot;
  const { halfHeight, ground } = sight;
  const sin = Math.sin(sight.phi);
  const cos = Math.cos(sight.phi);
  const ndcY = 1 - (2 * sight.y) / viewport.height;
  const right = ((2 * sight.x) / viewport.width - 1) * halfHeight * viewport.aspect;
  const up = ndcY * halfHeight;

  let side = right * (1 - ground);
  let ahead = up * cos * (1 - ground);
  if (isFlat) {
    side += right * ground;
    ahead += up * ground;
  } else if (ground > 0) {
    const descent = cos - ndcY * sight.depth * sin;
    side += ((right * cos) / descent) * ground;
    ahead += (up / descent) * ground;
  }
  out.x = side * Math.cos(sight.theta) - ahead * Math.sin(sight.theta);
  out.y = up * sin * (1 - ground);
  out.z = -side * Math.sin(sight.theta) - ahead * Math.cos(sight.theta);
  return out.applyQuaternion(view.upRotation);
}

/** Pans so that what was under the start of `stroke` is under its end. */
export function panBy(orbit: Orbit, stroke: Readonly<Stroke>): void {
  const { panSensitivity, panMode, panBounds } = orbit.options;
  const isFlat = panSensitivity !== 'auto';
  sight.y = stroke.y;
  sight.otherY = stroke.y - stroke.dy;
  look(orbit, true);
  if (isFlat) {
    sight.halfHeight = (panSensitivity * orbit.shot.viewport.height) / 2;
    sight.ground = panMode === 'ground' ? 1 : 0;
  }
  sight.x = stroke.x;
  pointUnder(orbit, isFlat, to);
  sight.x = stroke.x - stroke.dx;
  sight.y = sight.otherY;
  pointUnder(orbit, isFlat, from).sub(to);
  if (panBounds) resistBounds(orbit, from);
  steerBy(orbit.pan, from, true);
  orbit.isSettled = false;
}

/** Splits `step` into the part that stays within `panBounds`, left in it, and the give. */
function resistBounds(orbit: Orbit, step: Vector3): void {
  const bounds = orbit.options.panBounds!;
  const limit = Math.abs(sight.halfHeight) * GIVE;
  if (!(limit > 0)) return;
  held.addVectors(orbit.followed, orbit.offset);
  held.add(readGoals(orbit.shift, part)).add(readGoals(orbit.pan, part));

  // Give is limit·u / (limit + |u|) for a pull of u, so the pull is found again from the give.
  readGoals(orbit.give, stretch);
  part.copy(stretch).divideScalar(Math.max(1 - stretch.length() / limit, 1e-3));
  bounds.clampPoint(held, wanted).add(part).add(step);
  bounds.clampPoint(wanted, step);
  wanted.sub(step);
  wanted.multiplyScalar(limit / (limit + wanted.length()));
  steerBy(orbit.give, wanted.sub(stretch), true);
  step.sub(held);
}

/**
 * Shifts the focus so that the point under the cursor stays there while the zoom eases to its
 * goal. The shift and the view's size then ease alike, so it stays there in every frame.
 */
export function shiftToCursor(orbit: Orbit): void {
  const { input, view } = orbit.shot;
  const { radius, zoom } = orbit;
  const scale = view.orthoSize > 0 ? zoom.value / zoom.goal : radius.goal / radius.value;
  if (!Number.isFinite(scale)) return;
  sight.x = input.zoomX;
  sight.y = sight.otherY = input.zoomY;
  look(orbit, false);
  pointUnder(orbit, false, to).multiplyScalar(1 - scale);
  to.add(readValues(orbit.shift, part));
  keepShiftInBounds(orbit, to, readGoals(orbit.pan, from));
  steerBy(orbit.shift, to.sub(readGoals(orbit.shift, part)), false);
}

/** Shortens a lasting `shift` so that, with `pan`, the focus is within `panBounds`. */
export function keepShiftInBounds(orbit: Orbit, shift: Vector3, pan: Vector3): Vector3 {
  const { panBounds } = orbit.options;
  if (!panBounds) return shift;
  held.addVectors(orbit.followed, orbit.offset).add(pan);
  return panBounds.clampPoint(shift.add(held), shift).sub(held);
}
