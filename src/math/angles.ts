export const TAU = 2 * Math.PI;

/** The turn of `angle` that lies between −π and π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

/**
 * The turn of `angle` that is nearest to `from` and lies within the limits. If no turn of it
 * does, the one nearest to the limits, for the caller to clamp.
 */
export function nearestTurn(angle: number, from: number, min: number, max: number): number {
  const first = Math.ceil((min - angle) / TAU - 1e-12);
  const last = Math.floor((max - angle) / TAU + 1e-12);
  const turns =
    first > last
      ? Math.round(((min + max) / 2 - angle) / TAU)
      : Math.min(Math.max(Math.round((from - angle) / TAU), first), last);
  return angle + TAU * turns;
}
