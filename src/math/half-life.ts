import { Quaternion } from 'three';
import { createPose, type CameraPose } from './pose';

/** Seconds to close half the gap, for each part of a pose. 0 snaps; `Infinity` freezes. */
export interface PoseHalfLives {
  /** Default 0. */
  position?: number;
  /** Default 0. */
  rotation?: number;
}

const turned = /* @__PURE__ */ new Quaternion();

function requireNotNegative(name: string, value: number, fix: string): void {
  if (typeof value !== 'number' || !(value >= 0)) {
    throw new RangeError(`${name} is ${String(value)}. ${fix}`);
  }
}

/** The half-life, in seconds, that feels like `lerp(current, goal, factor)` at `fps`. */
export function halfLifeFromLerp(factor: number, fps: number = 60): number {
  if (typeof factor !== 'number' || !(factor >= 0 && factor <= 1)) {
    throw new RangeError(`halfLifeFromLerp() factor is ${String(factor)}. Pass 0 to 1.`);
  }
  if (!(Number.isFinite(fps) && fps > 0)) {
    throw new RangeError(`halfLifeFromLerp() fps is ${String(fps)}. Pass a frame rate above 0.`);
  }
  return Math.LN2 / Math.abs(fps * Math.log1p(-factor));
}

/** The half-life, in seconds, of a decay `e^(−perSecond·t)`, such as `MathUtils.damp`'s lambda. */
export function halfLifeFromRate(perSecond: number): number {
  requireNotNegative('halfLifeFromRate() perSecond', perSecond, 'Pass a rate of 0 or more.');
  return Math.LN2 / Math.abs(perSecond);
}

const HALF_LIFE_FIX = 'Pass 0 or more seconds; 0 turns smoothing off.';

function fractionClosed(halfLife: number, dt: number): number {
  if (halfLife === 0) return 1;
  if (halfLife === Infinity || !(dt > 0)) return 0;
  return -Math.expm1((-Math.LN2 * dt) / halfLife);
}

/** The lerp factor, 0 to 1, for a frame of `dt` seconds. A half-life of 0 gives 1. */
export function smoothingBlend(halfLife: number, dt: number): number {
  requireNotNegative('smoothingBlend() halfLife', halfLife, HALF_LIFE_FIX);
  return fractionClosed(halfLife, dt);
}

/** Eases `current` toward `desired` for `dt` seconds. Writes only `out`, which may be either. */
export function dampPose(
  current: CameraPose,
  desired: CameraPose,
  halfLives: PoseHalfLives,
  dt: number,
  out: CameraPose = createPose()
): CameraPose {
  const { position = 0, rotation = 0 } = halfLives;
  requireNotNegative('dampPose() position', position, HALF_LIFE_FIX);
  requireNotNegative('dampPose() rotation', rotation, HALF_LIFE_FIX);

  const moved = fractionClosed(position, dt);
  if (moved === 1) out.position.copy(desired.position);
  else out.position.lerpVectors(current.position, desired.position, moved);

  const swung = fractionClosed(rotation, dt);
  if (swung === 1) out.rotation.copy(desired.rotation);
  else out.rotation.copy(turned.copy(current.rotation).slerp(desired.rotation, swung));
  return out;
}
