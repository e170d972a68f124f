// `isGrounded`: the orbit keeps the height of the last ground, for as long as its target is in view.
import { MathUtils, Vector3 } from 'three';
import { Damper } from '../math/damping';
import { createWindow } from '../math/lens-window';
import { setDamper } from '../math/set-damper';
import { softLimit } from '../math/soft-limit';
import { springRate, stepSpring } from '../math/spring';
import type { Orbit } from './orbit';

/** Seconds to go half the way to a target near the edge of the view; and at least, to a landing. */
const CATCH_UP_HALF_LIFE = 0.15;
/** The shares of the way to the view's edge from which a rise and a fall are followed. */
const RISE_KNEE = 0.85;
const FALL_KNEE = 0.4;
/** The share of the way down that a fall may take, so that the ground shows before the feet meet it. */
const FALL_ROOM = 0.85;

const damper = new Damper();
const opening = createWindow();
const up = new Vector3();

/** How far the focus can rise (`way` 1), or the target's origin fall (−1), and stay in view. */
function roomFor({ frame, phi, radius, zoom, offset, shoulder }: Orbit, way: number): number {
  frame.windowAt(frame.fovY, zoom.value, opening);
  const edge = Math.max(opening.halfHeight + way * opening.y, 0);
  const isOrthographic = frame.orthoSize > 0;
  const reach = isOrthographic ? edge : edge * radius.value;
  const slant = Math.sin(phi.value) + (isOrthographic ? 0 : way * edge * Math.cos(phi.value));
  // Seen from above, a fall never leaves the view, but the target would shrink to nothing.
  const room = Math.min((reach + way * shoulder.y) / Math.max(slant, 1e-6), radius.value);
  if (way > 0) return Math.max(room, 0);
  up.set(0, 1, 0).applyQuaternion(frame.upRotation);
  return Math.max(FALL_ROOM * room - offset.dot(up), 0);
}

/** One frame, in which the target rose by `climb`. It sets `orbit.jump.lift`; true if the climb was in flight. */
export function stepJump(
  orbit: Orbit,
  climb: number,
  halfLife: number,
  tolerance: number
): boolean {
  const { frame, options, jump } = orbit;
  const { landing, lift } = jump;
  const { followDt: dt, snap } = frame;
  const rate = springRate(MathUtils.clamp(halfLife, CATCH_UP_HALF_LIFE, 1e6));
  const isAirborne = !!options.isGrounded && !options.isGrounded();
  if (snap) jump.height = landing.gap = landing.speed = 0;
  // The frame in which it lands is still part of the fall.
  const isInFlight = !snap && (isAirborne || jump.isAirborne);
  jump.isAirborne = isAirborne;
  stepSpring(landing, rate, dt);

  let shown = 0;
  if (isInFlight) {
    const way = Math.sign(jump.height + climb);
    const room = roomFor(orbit, way);
    const knee = room * (way > 0 ? RISE_KNEE : FALL_KNEE);
    const was = Math.max(way * jump.height - knee, 0);
    const is = Math.max(way * (jump.height + climb) - knee, 0);
    const { kept, lag } = setDamper(damper, CATCH_UP_HALF_LIFE, dt);
    const left = MathUtils.clamp(was * kept + (is - was) * lag, 0, is);
    jump.height += climb - way * (is - (left > tolerance ? left : 0));
    shown = way * softLimit(way * jump.height, knee, room);
  }
  if (isInFlight && !isAirborne) {
    landing.gap -= shown;
    // It goes on at the speed that it had, but for any that would carry it past the ground's height.
    const most = -rate * landing.gap;
    landing.speed = MathUtils.clamp(jump.speed, Math.min(most, 0), Math.max(most, 0));
    jump.height = shown = 0;
  }
  if (Math.abs(landing.gap) + Math.abs(landing.speed) / rate < tolerance) {
    landing.gap = landing.speed = 0;
  }
  jump.lift = landing.gap - shown;
  if (dt > 0) jump.speed = (climb + jump.lift - lift) / dt;
  return isInFlight;
}
