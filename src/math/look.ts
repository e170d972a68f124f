/** The default limit of pitch, in radians: just short of straight up, where heading is lost. */
export const CAMERA_RIG_MAX_PITCH = Math.PI / 2 - 0.01;

/** A direction of view and its limits, in radians. */
export interface LookAngles {
  /** Positive turns left. Never wrapped. */
  yaw: number;
  /** Positive looks up. */
  pitch: number;
  /** Default `-CAMERA_RIG_MAX_PITCH`. */
  pitchMin?: number;
  /** Default `CAMERA_RIG_MAX_PITCH`. */
  pitchMax?: number;
}

/** The part of an orbit that zooming changes, in world units. */
export interface OrbitZoom {
  /** The distance that the orbit is easing toward. */
  targetRadius: number;
  /** Default 0. */
  radiusMin?: number;
  /** Default none. */
  radiusMax?: number;
}

/**
 * Turns `look` in place, by radians: positive `dx` turns right and positive `dy` looks down. The
 * stored pitch is clamped, so input never winds up. A delta that is not finite is ignored.
 */
export function addLookDelta<T extends LookAngles>(look: T, dx: number, dy: number): T {
  const { pitchMin = -CAMERA_RIG_MAX_PITCH, pitchMax = CAMERA_RIG_MAX_PITCH } = look;
  if (Number.isFinite(dx)) look.yaw -= dx;
  if (Number.isFinite(dy)) look.pitch = Math.min(pitchMax, Math.max(pitchMin, look.pitch - dy));
  return look;
}

/** Adds `delta` world units to `targetRadius` in place, within the limits, unless it is NaN. */
export function addOrbitZoom<T extends OrbitZoom>(orbit: T, delta: number): T {
  const { radiusMin = 0, radiusMax = Infinity } = orbit;
  const radius = Math.min(radiusMax, Math.max(radiusMin, orbit.targetRadius + delta));
  if (Number.isFinite(radius)) orbit.targetRadius = radius;
  return orbit;
}
