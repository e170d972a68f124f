import { MathUtils, Vector3 } from 'three';
import type { Stroke } from '../contract/camera-input';
import { createWindow } from '../math/lens-window';
import { readAxes, steerAxes } from './axis';
import type { Orbit } from './orbit';

/** The view in which pixels are turned into world points. */
const sight = {
  theta: 0,
  phi: 0,
  roll: 0,
  window: createWindow(),
  /** Turns the window into world units at the focus. */
  scale: 1,
  /** 1 if the rays through the window spread, and 0 for an orthographic lens. */
  spread: 0,
  /** 1 pans along the ground, and 0 in the plane of the screen. */
  ground: 0,
};
const from = new Vector3();
const to = new Vector3();
const wanted = new Vector3();
const held = new Vector3();
const stretch = new Vector3();
const part = new Vector3();

/** The share of the view's half height that a drag can stretch past `panBounds`. */
const GIVE = 0.15;

/** A view that tumbles has no ground. */
export function pansOnGround({ options, roll }: Orbit): boolean {
  return options.panMode === 'ground' && !options.tumble && roll.goal === 0;
}

/** How far above the view axis a row of pixels is in the window. */
function heightAt({ frame }: Orbit, y: number): number {
  return sight.window.y + (1 - (2 * y) / frame.viewport.height) * sight.window.halfHeight;
}

/** Fills `sight` from the orbit's goals or values, for pixels at the heights `y` and `otherY`. */
function look(orbit: Orbit, which: 'value' | 'goal', y: number, otherY: number): void {
  const { frame } = orbit;
  frame.windowAt(frame.fovY, orbit.zoom[which], sight.window);
  sight.spread = frame.orthoSize > 0 ? 0 : 1;
  sight.scale = frame.orthoSize > 0 ? 1 : orbit.radius[which];
  sight.theta = orbit.theta[which];
  sight.phi = orbit.phi[which];
  sight.roll = orbit.roll[which];

  // Near the horizon the ground runs off to infinity, so the plane of the screen takes over.
  const cos = Math.cos(sight.phi);
  const tilt = Math.sin(sight.phi) * Math.sign(cos) * sight.spread;
  const descent = Math.min(
    Math.abs(cos),
    Math.abs(cos) - tilt * heightAt(orbit, y),
    Math.abs(cos) - tilt * heightAt(orbit, otherY)
  );
  sight.ground = pansOnGround(orbit) ? MathUtils.smoothstep(descent, 0.08, 0.16) : 0;
}

/** The world offset from the focus to the point under a pixel. */
function pointUnder(orbit: Orbit, x: number, y: number, isFlat: boolean, out: Vector3): Vector3 {
  const { viewport, upRotation } = orbit.frame;
  const { window, scale, ground, roll } = sight;
  const sin = Math.sin(sight.phi);
  const cos = Math.cos(sight.phi);
  const height = heightAt(orbit, y);
  const across = window.x + ((2 * x) / viewport.width - 1) * window.halfWidth;
  const right = (across * Math.cos(roll) - height * Math.sin(roll)) * scale;
  const up = (across * Math.sin(roll) + height * Math.cos(roll)) * scale;

  let side = right * (1 - ground);
  let ahead = up * cos * (1 - ground);
  if (isFlat) {
    side += right * ground;
    ahead += up * ground;
  } else if (ground > 0) {
    const descent = cos - height * sight.spread * sin;
    side += ((right * cos) / descent) * ground;
    ahead += (up / descent) * ground;
  }
  out.x = side * Math.cos(sight.theta) - ahead * Math.sin(sight.theta);
  out.y = up * sin * (1 - ground);
  out.z = -side * Math.sin(sight.theta) - ahead * Math.cos(sight.theta);
  return out.applyQuaternion(upRotation);
}

/** The pan that brings what was under the start of `stroke` under its end. The result is reused. */
export function panOf(orbit: Orbit, stroke: Readonly<Stroke>): Vector3 {
  const { panSensitivity, panScale } = orbit.options;
  const isFlat = panSensitivity !== 'auto' || panScale !== undefined;
  const { x, y, dx, dy } = stroke;
  look(orbit, 'goal', y, y - dy);
  if (panSensitivity !== 'auto') {
    const halfHeight = (panSensitivity * orbit.frame.viewport.height) / 2;
    sight.scale = halfHeight / Math.abs(sight.window.halfHeight);
  }
  if (isFlat) sight.ground = pansOnGround(orbit) ? 1 : 0;
  sight.scale *= panScale ?? 1;
  pointUnder(orbit, x - dx, y - dy, isFlat, from).sub(pointUnder(orbit, x, y, isFlat, to));
  orbit.guide?.pan(orbit, stroke, from);
  return from;
}

export function dragPan(orbit: Orbit, stroke: Readonly<Stroke>): void {
  const step = panOf(orbit, stroke);
  orbit.isPanning = true;
  if (orbit.options.panBounds) resistBounds(orbit, step);
  steerAxes(orbit.pan, step, true);
}

/** Pans so that the point under a pixel stays there, when the goal of θ grows by `angle`. */
export function panRoundPixel(orbit: Orbit, x: number, y: number, angle: number): void {
  look(orbit, 'goal', y, y);
  pointUnder(orbit, x, y, false, from);
  orbit.guide?.locate(orbit, from);
  part.set(0, 1, 0).applyQuaternion(orbit.frame.upRotation);
  from.sub(to.copy(from).applyAxisAngle(part, angle));
  steerAxes(orbit.pan, keepPanInBounds(orbit, from), true);
}

/** Shortens a `step` of pan so that the focus stays within `panBounds`, with no give. */
export function keepPanInBounds(orbit: Orbit, step: Vector3): Vector3 {
  readAxes(orbit.shift, 'goal', wanted).add(readAxes(orbit.pan, 'goal', part));
  return keepShiftInBounds(orbit, step, wanted);
}

/** Splits `step` into the part that stays within `panBounds`, left in it, and the give. */
function resistBounds(orbit: Orbit, step: Vector3): void {
  const bounds = orbit.options.panBounds!;
  const limit = Math.abs(sight.window.halfHeight * sight.scale) * GIVE;
  if (!(limit > 0)) return;
  held.addVectors(orbit.followed, orbit.offset);
  held.add(readAxes(orbit.shift, 'goal', part)).add(readAxes(orbit.pan, 'goal', part));

  // Give is limit·u / (limit + |u|) for a pull of u, so the pull is found again from the give.
  readAxes(orbit.give, 'goal', stretch);
  part.copy(stretch).divideScalar(Math.max(1 - stretch.length() / limit, 1e-3));
  bounds.clampPoint(held, wanted).add(part).add(step);
  bounds.clampPoint(wanted, step);
  wanted.sub(step);
  wanted.multiplyScalar(limit / (limit + wanted.length()));
  steerAxes(orbit.give, wanted.sub(stretch), true);
  step.sub(held);
}

/**
 * Shifts the focus so that the point under the cursor stays there while the zoom eases to its
 * goal. The shift and the view's size then ease alike, so it stays there in every frame.
 */
export function shiftToCursor(orbit: Orbit, x: number, y: number): void {
  const { radius, zoom, frame } = orbit;
  const scale = frame.orthoSize > 0 ? zoom.value / zoom.goal : radius.goal / radius.value;
  if (!Number.isFinite(scale)) return;
  look(orbit, 'value', y, y);
  if (frame.orthoSize > 0) {
    // Such a view zooms about its still point, and not about the focus.
    sight.window.x -= sight.window.stillX;
    sight.window.y -= sight.window.stillY;
  }
  // A twist has already panned for the heading that it leads to.
  if (orbit.fingers.heldTurn === null) sight.theta = orbit.theta.goal;
  pointUnder(orbit, x, y, false, to).multiplyScalar(1 - scale);
  to.add(readAxes(orbit.shift, 'value', part));
  keepShiftInBounds(orbit, to, readAxes(orbit.pan, 'goal', from));
  steerAxes(orbit.shift, to.sub(readAxes(orbit.shift, 'goal', part)), false);
}

/** Shortens a lasting `shift` so that, with `pan`, the focus is within `panBounds`. */
export function keepShiftInBounds(orbit: Orbit, shift: Vector3, pan: Vector3): Vector3 {
  const { panBounds } = orbit.options;
  if (!panBounds) return shift;
  held.addVectors(orbit.followed, orbit.offset).add(pan);
  return panBounds.clampPoint(shift.add(held), shift).sub(held);
}
