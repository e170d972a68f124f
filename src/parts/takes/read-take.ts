import {
  check,
  fail,
  NON_NEGATIVE,
  POSITIVE,
  readStored,
  type Rule,
  type StoredKind,
} from '../../contract/check';
import { mapTracks, unpackTrack, type Take, type TakeTrack, type Tracks } from './take';
import { sampleTrack, type Track } from './track';

const TAKE: StoredKind = {
  name: 'take',
  maker: 'recordTake()',
  maxBytes: 16 * 2 ** 20,
  maxSize: '16 MB',
};
const LIST: Rule = [Array.isArray, 'It must be a list of whole numbers.'];
/** No scene is this large, and sums of such numbers stay finite. */
const LARGEST = 1e30;

/** Options are checked in every render, and a take is large, so each is read once. */
const readObjects = /* @__PURE__ */ new WeakMap<object, Tracks>();
const readTexts = /* @__PURE__ */ new Map<string, Tracks>();
const KEPT_TEXTS = 4;

/** Checks a take or its text, and makes it ready to play. Keys that it does not know are left out. */
export function readTake(owner: string, input: Take | string): Tracks {
  const known = typeof input === 'string' ? readTexts.get(input) : readObjects.get(input);
  if (known) return known;
  const take = readStored(owner, TAKE, input) as unknown as Take;
  check(owner, 'take.duration', take.duration, NON_NEGATIVE);
  const tracks = {
    ...mapTracks((name, size) => readTrack(owner, `take.${name}`, take[name], size)),
    duration: take.duration,
  };
  checkValues(owner, tracks);
  if (typeof input !== 'string') readObjects.set(input, tracks);
  else if (readTexts.set(input, tracks).size > KEPT_TEXTS)
    readTexts.delete([...readTexts.keys()][0]);
  return tracks;
}

function readTrack(owner: string, name: string, stored: TakeTrack, size: number): Track {
  if (typeof stored !== 'object' || !stored) {
    fail(owner, name, stored, 'It must be { steps, unit, values, cuts }.');
  }
  const { steps, unit, values } = stored;
  const checkList = (
    key: 'steps' | 'values' | 'cuts',
    isGood: (n: number, at: number) => boolean,
    fix: string
  ): void => {
    const list = stored[key];
    check(owner, `${name}.${key}`, list, LIST);
    const at = list.findIndex((item, i) => !Number.isInteger(item) || !isGood(item, i));
    if (at < 0) return;
    fail(
      owner,
      `${name}.${key}[${at}]`,
      list[at],
      Number.isInteger(list[at]) ? fix : 'It must be a whole number.'
    );
  };
  check(owner, `${name}.unit`, unit, POSITIVE);
  checkList(
    'steps',
    (step, at) => step >= Math.min(at, 1),
    'Its keys are out of order: time must go forward.'
  );
  checkList('values', (value) => Math.abs(value * unit) < LARGEST, 'It is too large.');
  checkList(
    'cuts',
    (key) => key > 0 && key < steps.length,
    'It must be the index of a key after the first.'
  );
  if (steps.length === 0 || values.length !== steps.length * size) {
    const fix = `It is truncated: it needs ${size} for each of its ${steps.length} steps, and at least one step.`;
    fail(owner, `${name}.values.length`, values.length, fix);
  }
  return unpackTrack(stored, size);
}

/** A number that was lost or changed throws off every later one, which shows here. */
function checkValues(owner: string, { rotation, fovY, zoom, near, far }: Tracks): void {
  const refuse = (name: string, key: number): void => {
    if (key >= 0)
      throw new Error(`${owner} take.${name} is damaged: no camera has its value at key ${key}.`);
  };
  const lengthAt = (key: number): number =>
    Math.hypot(...rotation.values.slice(4 * key, 4 * key + 4));
  const out = [0];
  refuse(
    'rotation',
    rotation.times.findIndex((_, key) => Math.abs(lengthAt(key) - 1) > 0.01)
  );
  refuse(
    'fovY',
    fovY.values.findIndex((value) => value <= 0 || value >= Math.PI)
  );
  refuse(
    'zoom',
    zoom.values.findIndex((value) => value <= 0)
  );
  refuse(
    'far',
    far.values.findIndex((value, key) => value <= sampleTrack(near, far.times[key], out)[0])
  );
}
