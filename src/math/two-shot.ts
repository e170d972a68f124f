// A level camera that sees two points where it is asked to. `seen` goes from one to the other in the
// camera's axes, at any scale; `span` does so in the world, with +Y up.
import type { Vector3 } from 'three';
import { wrapAngle } from './angles';

/** How a level camera at some pitch sees a span. */
export interface SpanFit {
  /** Radians. */
  pitch: number;
  /** Radians. */
  yaw: number;
  /** What `seen` is multiplied by. */
  scale: number;
  /** World units by which the span rises more, up the screen, than was asked. */
  excess: number;
}

/**
 * The pitch nearest to `near` at which `seen` can be turned onto `span` by yaw alone, of those that
 * `isAllowed`; NaN if there is none.
 */
export function levelPitch(
  seen: Vector3,
  span: Vector3,
  near: number,
  isAllowed: (pitch: number) => boolean
): number {
  // Pitching by p gives `seen` the height reach · cos(p + phase).
  const reach = Math.hypot(seen.y, seen.z) / seen.length();
  const phase = Math.atan2(seen.z, seen.y);
  const spread = reach > 1e-6 ? Math.acos(span.y / span.length() / reach) : NaN;
  let best = NaN;
  for (let sign = -1; sign < 2; sign += 2) {
    const pitch = wrapAngle(sign * spread - phase);
    if (isAllowed(pitch) && !(Math.abs(best - near) < Math.abs(pitch - near))) best = pitch;
  }
  return best;
}

/** From 0 to 1: how much a change of pitch does for the heights, at the pitch that gives them. */
export function pitchLeverage(seen: Vector3, span: Vector3): number {
  const reachSq = (seen.y ** 2 + seen.z ** 2) / seen.lengthSq();
  return Math.sqrt(Math.max(reachSq - span.y ** 2 / span.lengthSq(), 0));
}

/** Fits at this pitch, or at a flatter one if it must. Across the screen the fit is always exact. */
export function fitSpan(seen: Vector3, span: Vector3, pitch: number, out: SpanFit): SpanFit {
  const exact = span.length() / seen.length();
  for (out.pitch = pitch; ; out.pitch = Math.abs(out.pitch) > 1e-6 ? out.pitch * 0.9 : 0) {
    const sin = Math.sin(out.pitch);
    const cos = Math.cos(out.pitch);
    // Along the ground the span is (scale · seen.x) across and (lift + scale · depth) deep.
    const lift = (span.y * sin) / cos;
    const depth = seen.z / cos;
    const a = seen.x ** 2 + depth ** 2;
    const middle = (-lift * depth) / a;
    const half = Math.sqrt(middle ** 2 + (span.x ** 2 + span.z ** 2 - lift ** 2) / a);
    out.scale = exact < middle && middle > half ? middle - half : middle + half;
    if (!(out.scale > 0) && out.pitch !== 0) continue;
    out.yaw = Math.atan2(span.x, span.z) - Math.atan2(out.scale * seen.x, lift + out.scale * depth);
    out.excess = (span.y + out.scale * seen.z * sin) / cos - out.scale * seen.y;
    return out;
  }
}
