import { MathUtils } from 'three';
import type { CameraInput } from '../../contract/camera-input';
import type { ShotContext } from '../../contract/context';
import { springRate, stepSpring, type Spring } from '../../math/spring';

/** A look aside that springs back. Its `gap` is in radians of yaw. */
export interface Glance extends Spring {
  /** Seconds until it starts back. */
  wait: number;
  /** The player steered or held it in this frame. */
  isHeld: boolean;
}

/** A captured mouse is never let go, so it has let go once it has been still for these seconds. */
const WAIT = 0.2;
/** Radians, too few to see. */
const ARRIVAL = 1e-5;

export function createGlance(): Glance {
  return { gap: 0, speed: 0, wait: 0, isHeld: false };
}

/** Takes the frame's look input. True if there was any. */
export function steerGlance(
  glance: Glance,
  { lookX, grip }: CameraInput,
  sensitivity: number,
  range: number
): boolean {
  glance.isHeld = lookX !== 0 || grip !== null;
  // A range that has just shrunk leaves the way back to the spring.
  const most = Math.max(range, Math.abs(glance.gap));
  glance.gap = MathUtils.clamp(glance.gap - lookX * sensitivity, -most, most);
  return lookX !== 0;
}

/** One frame of the way back, in real time, as the look was. */
export function returnGlance(ctx: ShotContext, glance: Glance, halfLife: number): void {
  const { isHeld, wait } = glance;
  const dt = ctx.realDt;
  glance.isHeld = false;
  if (ctx.snap) glance.gap = glance.speed = 0;
  if (glance.gap === 0) return;
  ctx.keepAwake();
  glance.wait = isHeld ? WAIT : Math.max(wait - dt, 0);
  if (isHeld) glance.speed = 0;
  else if (dt > wait) stepSpring(glance, springRate(halfLife), dt - wait);
  if (Math.abs(glance.gap) + Math.abs(glance.speed) < ARRIVAL) glance.gap = glance.speed = 0;
}
