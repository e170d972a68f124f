// The way that a move takes, where moving each value evenly would be wrong.
import { MathUtils, Vector3 } from 'three';
import type { Axis, Path } from './axis';
import type { Orbit } from './orbit';
import { extendReach } from './orbit-limits';

const { clamp, lerp } = MathUtils;

/** Van Wijk and Nuij's trade between zooming and panning, which their users liked best. */
const RHO = 1.42;
/** Their path's length that `duration: 'auto'` covers in a second, and its least seconds. */
const AUTO_SPEED = 1.2;
const AUTO_LEAST = 0.25;

const geometric = ([from, to]: Path['radius'], weight: number): number =>
  from * (to / from) ** weight;

const spanOf = ({ value, goal }: Axis): Path['radius'] => [value, goal];

/** The height that the view shows at the focus, in world units. */
export function viewHeight({ frame, radius, zoom }: Orbit, which: 'value' | 'goal'): number {
  const { orthoSize, fovY } = frame;
  return (2 * (orthoSize > 0 ? orthoSize : radius[which] * Math.tan(fovY / 2))) / zoom[which];
}

/** The way that the focus has to go. */
function travelOf({ shift, pan }: Orbit): Vector3 {
  return new Vector3(
    ...shift.map((axis, i) => axis.goal - axis.value + pan[i].goal - pan[i].value)
  );
}

/** Van Wijk and Nuij's r₀ and r₁ for the way to the goals. Null if an end shows nothing. */
function riseOf(orbit: Orbit, rho: number): Path['rise'] {
  const [from, to] = [viewHeight(orbit, 'value'), viewHeight(orbit, 'goal')];
  if (!(from > 0 && to > 0)) return null;
  // With no travel the formulas are 0/0, and this is their limit: an even magnification.
  const reach = rho * rho * Math.max(travelOf(orbit).length(), 1e-9 * from);
  const growth = to * to - from * from;
  return [
    -Math.asinh((growth + reach * reach) / (2 * from * reach)),
    -Math.asinh((growth - reach * reach) / (2 * to * reach)),
  ];
}

/** The seconds that `duration: 'auto'` gives the way to the goals. */
export function autoDuration(orbit: Orbit): number {
  const { theta, phi } = orbit;
  const [from, to] = riseOf(orbit, RHO) ?? [0, RHO];
  const turn = Math.hypot(theta.goal - theta.value, phi.goal - phi.value);
  return Math.max(Math.max((to - from) / RHO, turn) / AUTO_SPEED, AUTO_LEAST);
}

/** A rise that draws back as far as it wants to, unless a limit that the app gave is nearer. */
function planRise(orbit: Orbit): Path['rise'] {
  const { frame, radius, zoom } = orbit;
  for (let rho = RHO; ; rho *= 0.97) {
    const rise = riseOf(orbit, rho);
    if (!rise || rise[0] * rise[1] >= 0 || rho < 0.01) return rise;
    const growth = Math.cosh(rise[0]);
    if (frame.orthoSize > 0) {
      if (zoom.value / growth >= zoom.min) return rise;
      continue;
    }
    const top = radius.value * growth * Math.max(1, zoom.goal / zoom.value);
    extendReach(orbit, top);
    orbit.risenFrom = Math.min(orbit.risenFrom, Math.max(radius.value, radius.goal));
    if (top <= radius.max) return rise;
  }
}

/** True if an even change of the angle, radius and focus would take the camera's height and bring it back. */
function doesHeightTurn(orbit: Orbit): boolean {
  const { radius, phi, frame } = orbit;
  const climb = travelOf(orbit).applyQuaternion(frame.upRotation.clone().conjugate()).y;
  const slopes = Array.from({ length: 9 }, (_, i) => {
    const angle = lerp(phi.value, phi.goal, i / 8);
    const swing = lerp(radius.value, radius.goal, i / 8) * (phi.goal - phi.value);
    return climb + (radius.goal - radius.value) * Math.cos(angle) - swing * Math.sin(angle);
  });
  return Math.min(...slopes) * Math.max(...slopes) < -1e-12 * radius.goal ** 2;
}

/** The path from the orbit's values to its goals, or null if each may move evenly. */
export function planPath(orbit: Orbit, isFlight: boolean, rises: boolean): Path | null {
  const { radius, phi, zoom } = orbit;
  if (!(radius.value > 0 && radius.goal > 0)) return null;
  const rise = rises ? planRise(orbit) : null;
  const travels = travelOf(orbit).length() > 1e-6 * viewHeight(orbit, 'value');
  const isArc = isFlight && !(rise && travels) && doesHeightTurn(orbit);
  if (!rise && !isArc) return null;
  return { rise, isArc, radius: spanOf(radius), phi: spanOf(phi), zoom: spanOf(zoom) };
}

/** Where a path is: the radius, φ and zoom, and the share of its way that the focus has gone. */
const place = { radius: 0, phi: 0, zoom: 0, share: 0 };

/**
 * The radius, the focus and the camera's height all go the same share of their way, so each stays
 * between its ends. That curve has 1/radius linear in cos φ; it is paced by φ, which is smooth
 * even straight above the focus.
 */
function placeOnArc({ radius: [near, far], phi, zoom, rise }: Path, weight: number): void {
  const growth = Math.log(far / near);
  const paced = rise && growth ? Math.expm1(growth * weight) / Math.expm1(growth) : weight;
  const turned = (paced * far) / lerp(near, far, paced);
  place.phi = lerp(phi[0], phi[1], turned);
  const drop = Math.cos(phi[1]) - Math.cos(phi[0]);
  const dropped = Math.abs(drop) > 1e-6 ? (Math.cos(place.phi) - Math.cos(phi[0])) / drop : turned;
  place.share = (near * dropped) / lerp(far, near, dropped);
  place.radius = lerp(near, far, place.share);
  place.zoom = lerp(zoom[0], zoom[1], place.share);
}

function placeOnRise(path: Path, isLens: boolean, weight: number): void {
  const { radius, phi, zoom } = path;
  const from = path.rise![0];
  const to = path.rise![1];
  const cosh = Math.cosh(lerp(from, to, weight));
  // The view's size, over what an even magnification would make it.
  const lift = (Math.cosh(from) ** (1 - weight) * Math.cosh(to) ** weight) / cosh;
  place.share = (Math.sinh((to - from) * weight) * Math.cosh(to)) / (Math.sinh(to - from) * cosh);
  place.radius = geometric(radius, weight) * (isLens ? 1 : lift);
  place.zoom = geometric(zoom, weight) / (isLens ? lift : 1);
  // A camera that looks up would draw back into the ground, so it keeps its depth, not its angle.
  const depth = lerp(depthOf(path, 0), depthOf(path, 1), place.share);
  place.phi =
    lerp(Math.min(phi[0], Math.PI / 2), Math.min(phi[1], Math.PI / 2), weight) +
    Math.asin(Math.min(depth / place.radius, 1));
}

/** How far the camera is below its focus at one end of a path. */
function depthOf({ radius, phi }: Path, end: 0 | 1): number {
  return Math.max(-radius[end] * Math.cos(phi[end]), 0);
}

/** An axis's value when its move has gone `weight` of its way. */
export function valueAt(orbit: Orbit, axis: Axis, weight: number): number {
  const { start, goal } = axis;
  const path = axis.move?.path;
  const even = start + (goal - start) * weight;
  if (!path || axis === orbit.theta || weight <= 0 || weight >= 1) return even;
  if (path.isArc) placeOnArc(path, weight);
  else placeOnRise(path, orbit.frame.orthoSize > 0, weight);
  const name = axis === orbit.radius ? 'radius' : axis === orbit.phi ? 'phi' : 'zoom';
  if (axis !== orbit[name]) return lerp(start, goal, place.share);
  // Added, so that the path still ends at a goal that a limit or the app has moved since.
  return even + place[name] - lerp(path[name][0], path[name][1], weight);
}

/** How fast `valueAt` changes with the weight. */
export function slopeAt(orbit: Orbit, axis: Axis, weight: number): number {
  if (!axis.move?.path) return axis.goal - axis.start;
  const at = clamp(weight, 1e-6, 1 - 1e-6);
  return (valueAt(orbit, axis, at + 1e-6) - valueAt(orbit, axis, at - 1e-6)) / 2e-6;
}
