// The part of a view that UI covers, and the lens shift that centres the picture in the rest.
import type { ViewCamera } from '../../contract/entity-traits';
import { isCoverChanging, type Insets } from '../../math/lens-window';
import { springRate, stepSpring } from '../../math/spring';
import type { ViewOffset } from '../state/camera-link';
import type { View } from '../state/view';
import { isMotionReduced } from '../state/view-queries';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const RATE = springRate(0.1);
/** The least share of a view's width or height that counts as free. */
const LEAST_FREE = 0.05;
/** CSS pixels. */
const UNSEEN = 0.01;

export const WHOLE: ViewOffset = {
  enabled: true,
  fullWidth: 1,
  fullHeight: 1,
  offsetX: 0,
  offsetY: 0,
  width: 1,
  height: 1,
};
const whole = { ...WHOLE };
const shifted = { ...WHOLE };

const isClosed = ({ pixels, speed }: View['insets'][number]): boolean =>
  pixels === 0 && speed === 0;

function isEmpty({ top, right, bottom, left }: Insets): boolean {
  return top === 0 && right === 0 && bottom === 0 && left === 0;
}

/** Eases the insets toward their option. False if there are none. */
export function stepInsets(view: View): boolean {
  if (!view.options.insets && view.insets.every(isClosed)) return false;
  const snaps = !view.hasPose || view.shot.mustSnap || isMotionReduced(view);
  for (let i = 0; i < 4; i++) {
    const inset = view.insets[i];
    const goal = view.options.insets?.[SIDES[i]] || 0;
    inset.gap = inset.pixels - goal;
    stepSpring(inset, RATE, view.realDt);
    if (snaps || Math.abs(inset.gap) + Math.abs(inset.speed) / RATE < UNSEEN) {
      inset.gap = inset.speed = 0;
    } else view.isAwake = true;
    inset.pixels = goal + inset.gap;
  }
  return true;
}

function toShares(insets: Insets, { width, height }: View['viewport']): void {
  const across = Math.max(width, (insets.left + insets.right) / (1 - LEAST_FREE));
  const down = Math.max(height, (insets.top + insets.bottom) / (1 - LEAST_FREE));
  insets.top /= down;
  insets.right /= across;
  insets.bottom /= down;
  insets.left /= across;
}

/** Puts the insets into `view.lensShape`, as they stand and as they will. */
export function readInsets({ lensShape, insets, options, viewport, link }: View): void {
  const { covered, willCover } = lensShape;
  const given = options.insets;
  if (!given && isEmpty(covered) && isEmpty(willCover) && insets.every(isClosed)) return;
  covered.top = insets[0].pixels;
  covered.right = insets[1].pixels;
  covered.bottom = insets[2].pixels;
  covered.left = insets[3].pixels;
  willCover.top = given?.top || 0;
  willCover.right = given?.right || 0;
  willCover.bottom = given?.bottom || 0;
  willCover.left = given?.left || 0;
  link.mustWrite ||= isCoverChanging(lensShape);
  toShares(covered, viewport);
  toShares(willCover, viewport);
}

function isSameOffset(a: ViewOffset | null, b: ViewOffset): boolean {
  return (
    a?.enabled === b.enabled &&
    a.offsetX === b.offsetX &&
    a.offsetY === b.offsetY &&
    a.width === b.width &&
    a.height === b.height &&
    a.fullWidth === b.fullWidth &&
    a.fullHeight === b.fullHeight
  );
}

/** The view offset that the app gave a camera, without the shift that a view has added to it. */
export function ownOffsetOf({ link }: View, camera: ViewCamera): ViewOffset | null {
  const { placed } = link;
  if (placed.shift && !isSameOffset(camera.view, placed.shift.written)) {
    // The app has changed it. An offset that it left alone still has the shift in it.
    const { own, written } = placed.shift;
    for (const key of ['offsetX', 'offsetY'] as const) {
      if (camera.view?.[key] === written[key]) camera.view[key] = own?.enabled ? own[key] : 0;
    }
    placed.shift = null;
    link.mustWrite = true;
  }
  return placed.shift ? placed.shift.own : camera.view;
}

/** Takes a view's shift off its camera. Follow it with `updateProjectionMatrix`. */
export function clearShift(view: View, camera: ViewCamera): void {
  camera.view = ownOffsetOf(view, camera);
  view.link.placed.shift = null;
}

/** Adds the shift to the camera's view offset, so that picking and labels follow. True if it changed. */
export function writeShift(view: View, camera: ViewCamera): boolean {
  const { placed } = view.link;
  const { top, right, bottom, left } = view.lensShape.covered;
  const own = ownOffsetOf(view, camera);
  if (left === right && top === bottom) {
    if (!placed.shift) return false;
    clearShift(view, camera);
  } else {
    // In the view's own proportions, since `setViewOffset` takes the aspect from them.
    whole.width = whole.fullWidth = view.viewport.aspect;
    Object.assign(shifted, own?.enabled ? own : whole);
    shifted.offsetX += (shifted.width * (right - left)) / 2;
    shifted.offsetY += (shifted.height * (bottom - top)) / 2;
    if (isSameOffset(camera.view, shifted)) return false;
    placed.shift ??= { own, written: { ...shifted } };
    Object.assign(placed.shift.written, shifted);
    camera.view = Object.assign(camera.view === own ? {} : camera.view!, shifted);
  }
  camera.updateProjectionMatrix();
  return true;
}
