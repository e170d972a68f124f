import type { Box3, Mesh, Object3D, Sphere } from 'three';
import { PADDING } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import { createWindow, isCoverChanging, padWindow, type LensWindow } from '../../math/lens-window';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { FIT_BY, FIT_SUBJECT, shapeOf, type FitBy, type FitShape } from '../../orbit/fit-shape';
import type { Orbit } from '../../orbit/orbit';
import { followOpening, followSubject, frameSubject } from '../../orbit/orbit-refit';
import { startOrbit } from '../../orbit/orbit-start';

type Subject = Object3D | Box3 | Sphere | null | undefined;

/** The options of an `<AutoFit>`. */
export interface AutoFitOptions {
  /** An object, a `Box3`, a `Sphere`, or a ref to one. It waits while that is empty. Default: the scene, in React. */
  subject?: Subject | { readonly current: Subject };
  /** The fraction of the view to leave clear at each edge. @default 0.1 */
  padding: number;
  /** `'vertices'` is tightest, and `'sphere'` stays framed at any angle. @default 'box' */
  by: FitBy;
}

class AutoFit {
  /** What was last framed, and how: null until something has been. */
  shape: FitShape | null = null;
  /** The `stampOf` the subject when it was last measured; NaN to measure it again. */
  stamp = NaN;
  /** The opening that it was framed in, at `REFERENCE_FOV` and zoom 1: a change of lens is no resize. */
  readonly opening = createWindow();
  isOrthographic = false;
  /** A warp may have moved the subject along with the camera. */
  hasWarped = false;
}

/** Its tangent of a half is 1. */
const REFERENCE_FOV = Math.PI / 2;

const opening = /* @__PURE__ */ createWindow();

/** A number that changes when geometry comes or goes, and not when it moves or is hidden. */
function stampOf(object: Object3D): number {
  const { geometry, count } = object as Partial<Mesh>;
  const isFilled = geometry?.attributes.position?.count && !geometry.boundingBox?.isEmpty();
  // Ids only grow, so whatever takes another's place changes the sum.
  let stamp = isFilled && count !== 0 ? 1 + object.id + geometry.id * Math.SQRT2 : 0;
  for (let i = 0; i < object.children.length; i++) stamp += stampOf(object.children[i]);
  return stamp;
}

/** The same for bounds, which the app may edit in place. */
function stampOfBounds(bounds: Box3 | Sphere): number {
  const a = 'isBox3' in bounds ? bounds.min : bounds.center;
  const size = 'isBox3' in bounds ? a.distanceTo(bounds.max) : bounds.radius;
  return a.x + a.y * Math.SQRT2 + a.z * Math.E + size * Math.PI || 0;
}

function isSameOpening(a: LensWindow, b: LensWindow): boolean {
  const apart =
    Math.abs(a.x - b.x) +
    Math.abs(a.y - b.y) +
    Math.abs(a.halfWidth - b.halfWidth) +
    Math.abs(a.halfHeight - b.halfHeight);
  return apart <= 1e-12 * Math.abs(a.halfHeight);
}

/** A reference opening, through the lens that the shot has now. */
function throughLens(reference: LensWindow, { fovY }: ShotContext, orbit: Orbit): LensWindow {
  const unit = orbit.frame.orthoSize > 0 ? 1 : Math.tan(fovY / 2) / orbit.zoom.goal;
  const { x, y, stillX, stillY, halfWidth, halfHeight } = reference;
  return {
    ...reference,
    x: stillX + (x - stillX) * unit,
    y: stillY + (y - stillY) * unit,
    halfWidth: halfWidth * unit,
    halfHeight: halfHeight * unit,
  };
}

/** The subject's shape if it is new, and else the one that was framed. */
function readShape(ctx: ShotContext, state: AutoFitOptions, memory: AutoFit): FitShape | null {
  const given = state.subject;
  const subject = given && 'current' in given ? given.current : given;
  if (!subject) return memory.shape;
  if (!FIT_SUBJECT[0](subject)) {
    ctx.warn(`<AutoFit> subject is a ref to something else. ${FIT_SUBJECT[1]}`);
    return memory.shape;
  }
  const stamp = 'isObject3D' in subject ? stampOf(subject) : stampOfBounds(subject);
  if (stamp === memory.stamp) return memory.shape;
  const shape = shapeOf(subject, state.by, ctx.view.camera?.layers);
  // Geometry with no size may be about to grow from a scale of 0.
  if (shape || stamp === 0 || !('isObject3D' in subject)) memory.stamp = stamp;
  return shape ?? memory.shape;
}

function refit(ctx: ShotContext, memory: AutoFit, shape: FitShape): void {
  const isOrthographic = ctx.view.orthoSize > 0;
  const hasOrbit = ctx.withOrbit((offered) => {
    const orbit = startOrbit(offered as Orbit);
    const after = { shape, opening: throughLens(opening, ctx, orbit) };
    if (!memory.shape) frameSubject(orbit, after);
    else {
      const kept = { ...after, shape: memory.shape };
      // A switch of projection keeps the subject's size by itself.
      if (isOrthographic === memory.isOrthographic && !isSameOpening(opening, memory.opening)) {
        followOpening(orbit, { ...kept, opening: throughLens(memory.opening, ctx, orbit) }, kept);
      }
      if (shape !== memory.shape) followSubject(orbit, kept, after);
    }
    orbit.isFitAhead &&= isCoverChanging(opening);
    return true;
  });
  if (!hasOrbit) ctx.warn('<AutoFit> needs an orbit, and this shot has no <OrbitRig>.');
  memory.shape = shape;
  memory.isOrthographic = isOrthographic;
  Object.assign(memory.opening, opening);
  ctx.keepAwake();
}

/** Frames a subject once it has loaded, and again when the view is resized or the subject replaced. */
export const AutoFitState: OptionsTrait<AutoFitOptions> = /* @__PURE__ */ defineModifier({
  id: 'autoFit',
  name: 'AutoFit',
  defaults: (): AutoFitOptions => ({ subject: undefined, padding: 0.1, by: 'box' }),
  rules: {
    subject: [
      (value) => FIT_SUBJECT[0](value) || 'current' in Object(value),
      'Pass an Object3D, a Box3, a Sphere, or a ref to one.',
    ],
    padding: PADDING,
    by: FIT_BY,
  },
  memory: () => new AutoFit(),
  changed(_ctx, changes, _state, memory): void {
    if ('by' in changes) memory.stamp = NaN;
  },
  save: (_ctx, _state, memory) => saveRecord(memory, 'covered', 'willCover'),
  load: (_ctx, _state, _memory, saved) => loadRecord(saved),
  resume: (_ctx, _state, memory, former) => void Object.assign(memory, former),
  warp(_ctx, _state, memory): void {
    memory.hasWarped = memory.shape !== null;
    memory.stamp = NaN;
  },
  prepare(ctx, state, memory): void {
    const shape = readShape(ctx, state, memory);
    // It is the same subject in a new place, and the picture goes on.
    if (memory.hasWarped) memory.shape = shape;
    memory.hasWarped = false;
    padWindow(ctx.view.windowAt(REFERENCE_FOV, 1, opening), state.padding);
    if (shape && (shape !== memory.shape || !isSameOpening(opening, memory.opening))) {
      refit(ctx, memory, shape);
    }
  },
});
