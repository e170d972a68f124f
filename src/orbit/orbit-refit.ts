// Keeping a fit through a change of the view or of the subject.
import { Quaternion, Vector3 } from 'three';
import type { LensWindow } from '../math/lens-window';
import { clampTo, steerAxis, type Axis } from './axis';
import type { FitShape } from './fit-shape';
import type { Orbit } from './orbit';
import { findFit, moveToFit, type Fit } from './orbit-fit';
import { focusGoals, reachOf } from './orbit-goals';
import { extendReach } from './orbit-limits';

/** A subject, and the part of the lens's window that it may fill. */
export interface Framed {
  shape: FitShape;
  opening: LensWindow;
}

const NO_TURN = /* @__PURE__ */ new Quaternion();

function fitNow(orbit: Orbit, { shape, opening }: Framed): Fit {
  return findFit(orbit, shape, opening, orbit.theta.goal, orbit.phi.goal);
}

function fitAtHome(orbit: Orbit, { shape, opening }: Framed): Fit {
  const { home, theta, phi } = orbit;
  return findFit(
    orbit,
    shape,
    opening,
    clampTo(theta, home.theta),
    clampTo(phi, home.phi),
    home.roll
  );
}

/** Makes `reset()` frame the subject, from the angles that it already goes back to. */
function moveHome(orbit: Orbit, framed: Framed): void {
  const { model, focus, scale } = fitAtHome(orbit, framed);
  const goals = focusGoals(orbit, focus).map(([, goal]) => goal);
  const [shift, pan] = [goals.slice(0, 3), goals.slice(3)];
  Object.assign(orbit.home, { model, radius: model.distance, shift, pan });
  if (orbit.frame.orthoSize > 0) orbit.home.zoom = 1 / scale;
}

/** How much the orbit shows, over what it would show at `fit`. */
function relativeScale({ frame, zoom, radius }: Orbit, fit: Fit): number {
  return (frame.orthoSize > 0 ? 1 / zoom.goal : radius.goal) / fit.scale;
}

/** Cuts to a subject. With `before`, the user stays as far zoomed in or out as on that one. */
export function frameSubject(orbit: Orbit, framed: Framed, before?: Framed): void {
  const share = before ? relativeScale(orbit, fitNow(orbit, before)) : 1;
  orbit.reach = [];
  const fit = fitNow(orbit, framed);
  void moveToFit(orbit, fit, { immediate: true });
  scaleView(orbit, share, true);
  moveHome(orbit, framed);
}

function scaleAxis(axis: Axis, factor: number, isAtOnce: boolean): void {
  axis.goal = clampTo(axis, axis.goal * factor);
  if (!isAtOnce) return;
  axis.value = clampTo(axis, axis.value * factor);
  axis.ramp *= factor;
}

function scaleView(orbit: Orbit, factor: number, isAtOnce: boolean): void {
  const { frame, zoom, radius } = orbit;
  if (frame.orthoSize > 0) return scaleAxis(zoom, 1 / factor, isAtOnce);
  extendReach(orbit, radius.goal * factor);
  scaleAxis(radius, factor, isAtOnce);
}

/** Changes the view by as much as the fit has changed, so that all that the user did stays. */
function carryView(orbit: Orbit, before: Framed, after: Framed, isAtOnce: boolean): void {
  // A move that the app has asked for has a place of its own to go to.
  const size = orbit.frame.orthoSize > 0 ? orbit.zoom : orbit.radius;
  if (size.move || orbit.shift[0].move) return;
  const [from, to] = [fitNow(orbit, before), fitNow(orbit, after)];
  // The app may since have fitted something else, which the clip planes must go on following.
  if (!orbit.model || Math.abs(orbit.model.size / from.model.size - 1) < 0.01) {
    orbit.model = to.model;
    extendReach(orbit, ...reachOf(to.model));
  }
  scaleView(orbit, to.scale / from.scale, isAtOnce);
  to.focus.sub(from.focus);
  orbit.shift.forEach((axis, i) => {
    steerAxis(axis, to.focus.getComponent(i), false);
    if (isAtOnce) axis.value += to.focus.getComponent(i);
  });
}

/** True while a `reset()` is on its way. */
function isGoingHome({ home, radius, zoom, shift }: Orbit): boolean {
  const goals = [home.radius, home.zoom, ...home.shift];
  return [radius, zoom, ...shift].every(
    (axis, i) => axis.move && axis.goal === clampTo(axis, goals[i])
  );
}

/** Bends a running `reset()` to where home now is. */
function followHome(orbit: Orbit): void {
  const { home, radius, zoom, shift } = orbit;
  extendReach(orbit, home.radius);
  orbit.arrival?.reach.push(home.radius);
  radius.goal = clampTo(radius, home.radius);
  zoom.goal = clampTo(zoom, home.zoom);
  shift.forEach((axis, i) => (axis.goal = clampTo(axis, home.shift[i])));
  const move = radius.move!;
  move.path &&= {
    ...move.path,
    radius: [move.path.radius[0], radius.goal],
    zoom: [move.path.zoom[0], zoom.goal],
  };
}

/** Follows a change in the view's shape, within the frame. */
export function followOpening(orbit: Orbit, before: Framed, after: Framed): void {
  const wasGoingHome = isGoingHome(orbit);
  if (!orbit.isFitAhead) carryView(orbit, before, after, true);
  const { home } = orbit;
  const [from, to] = [fitAtHome(orbit, before), fitAtHome(orbit, after)];
  if (orbit.frame.orthoSize > 0) home.zoom *= from.scale / to.scale;
  else home.radius *= to.scale / from.scale;
  home.shift = new Vector3().fromArray(home.shift).add(to.focus).sub(from.focus).toArray();
  if (wasGoingHome) followHome(orbit);
}

/** Follows a change of subject: by easing if it is much the same, and else by a cut. */
export function followSubject(orbit: Orbit, before: Framed, after: Framed): void {
  const [from, to] = [before.shape(NO_TURN), after.shape(NO_TURN)];
  const change = Math.abs(from.size - to.size) + from.center.distanceTo(to.center);
  if (change > Math.min(from.size, to.size)) return frameSubject(orbit, after, before);
  const wasGoingHome = isGoingHome(orbit);
  carryView(orbit, before, after, false);
  if (change > 0 || fitAtHome(orbit, before).scale !== fitAtHome(orbit, after).scale) {
    moveHome(orbit, after);
    if (wasGoingHome) followHome(orbit);
  }
}
