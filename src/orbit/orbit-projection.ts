import { clampTo } from './axis';
import { releaseAxis } from './move';
import type { Orbit } from './orbit';
import { extendReach } from './orbit-limits';

/**
 * Trades radius for zoom, or back, so that the focus plane keeps its size in the orbit's new lens.
 * `slope` is the tangent of half the perspective one's field of view.
 */
export function keepShotSize(orbit: Orbit, formerOrthoSize: number, slope: number): void {
  const { frame, radius, zoom, home, outside } = orbit;
  const { orthoSize, lens } = frame;
  if (orbit.options.zoom !== undefined || !orbit.hasStarted) return;
  const convert = (distance: number, factor: number): number[] =>
    orthoSize > 0
      ? [distance, (factor * orthoSize) / (slope * distance || orthoSize)]
      : [(formerOrthoSize * lens.zoom) / (factor * slope), lens.zoom];

  releaseAxis(orbit, radius);
  releaseAxis(orbit, zoom);
  for (const which of ['value', 'goal'] as const) {
    const [distance, factor] = convert(radius[which], zoom[which]);
    extendReach(orbit, distance);
    radius[which] = clampTo(radius, distance);
    zoom[which] = clampTo(zoom, factor);
  }
  [home.radius, home.zoom] = convert(home.radius, home.zoom);
  // The new camera's own zoom is no news.
  Object.assign(outside, { camera: frame.camera, zoom: lens.zoom, zoomEdits: lens.zoomEdits });
}
