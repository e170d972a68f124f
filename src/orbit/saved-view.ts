import {
  check,
  FINITE,
  IN_RANGE,
  NON_NEGATIVE,
  POSITIVE,
  readStored,
  type Rule,
  type StoredKind,
} from '../contract/check';
import { isVectorLike } from '../math/vector';
import type { Axis } from './axis';
import type { FittedModel, Orbit } from './orbit';

/** A view as `save()` gives it: plain JSON, which every later release can `restore()`. */
export interface SavedView {
  /** The format's version. */
  version: 1;
  /** Radians. */
  theta: number;
  /** Radians. */
  phi: number;
  /** World units. */
  radius: number;
  /** The lens's zoom factor. */
  zoom: number;
  /** The lasting shift of the focus from the target or `center`, in world units. */
  shift: [number, number, number];
  /** The pan, in world units. */
  pan: [number, number, number];
  /** Radians about the view axis, if the view has been tumbled. */
  roll?: number;
  /** The last `fit`, if any, which the clip planes and default limits follow. */
  model?: FittedModel;
}

const OWNER = 'restore()';
const SAVED_VIEW: StoredKind = {
  name: 'saved view',
  maker: 'save()',
  maxBytes: 64 * 1024,
  maxSize: '64 KB',
};
const TRIPLE: Rule = [
  (value) => Array.isArray(value) && isVectorLike(value),
  'Pass three finite numbers.',
];
const FIELDS = {
  theta: FINITE,
  phi: FINITE,
  radius: NON_NEGATIVE,
  zoom: POSITIVE,
  shift: TRIPLE,
  pan: TRIPLE,
};

// Adding 0 turns −0, which JSON cannot hold, into 0.
const triple = (axes: Axis[]): SavedView['pan'] =>
  axes.map((axis) => axis.value + 0) as SavedView['pan'];

export function saveOrbit(orbit: Orbit): SavedView {
  const { theta, phi, roll, radius, zoom, shift, pan, model } = orbit;
  return {
    version: 1,
    theta: theta.value + 0,
    phi: phi.value,
    radius: radius.value,
    zoom: zoom.value,
    shift: triple(shift),
    pan: triple(pan),
    ...(roll.value !== 0 && { roll: roll.value }),
    ...(model && { model: { ...model } }),
  };
}

/** Checks a saved view or its text. Keys that it does not know are left out. */
export function readSavedView(input: unknown): SavedView {
  const saved = readStored(OWNER, SAVED_VIEW, input) as unknown as SavedView;
  for (const [name, rule] of Object.entries(FIELDS)) {
    check(OWNER, name, saved[name as keyof typeof FIELDS], rule);
    check(OWNER, name, saved[name as keyof typeof FIELDS], IN_RANGE);
  }
  for (const rule of [FINITE, IN_RANGE]) check(OWNER, 'roll', saved.roll ?? 0, rule);
  if (saved.model === undefined || saved.model === null) return { ...saved, model: undefined };
  const { size, distance, gap } = saved.model;
  const model = { size, distance, gap };
  for (const [name, value] of Object.entries(model)) {
    for (const rule of [POSITIVE, IN_RANGE]) check(OWNER, `model.${name}`, value, rule);
  }
  return { ...saved, model };
}
