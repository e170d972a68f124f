import type { Box3 } from 'three';
import { EASES } from '../math/easing';
import { isVectorLike } from '../math/vector';

/** A test for one value, and the sentence that tells the user how to pass it. */
export type Rule = readonly [test: (value: unknown) => boolean, fix: string];

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).slice(0, 4);
  const isList = Array.isArray(value);
  const shown = entries.map(
    ([key, item]) =>
      (isList ? '' : `${key}: `) + (item && typeof item === 'object' ? '…' : show(item))
  );
  return isList ? `[${shown.join(', ')}]` : `{ ${shown.join(', ')} }`;
}

/** Throws the house error: who, which value, what it was, and the fix. */
export function fail(owner: string, name: string, value: unknown, fix: string): never {
  throw new Error(`${owner} ${name} is ${show(value)}. ${fix}`);
}

export function check(owner: string, name: string, value: unknown, rule: Rule): void {
  if (!rule[0](value)) fail(owner, name, value, rule[1]);
}

/** Checks each field of `values` that has a rule and is not left out. */
export function checkFields(owner: string, values: object, rules: Record<string, Rule>): void {
  for (const name in rules) {
    const value = (values as Record<string, unknown> | null)?.[name];
    if (value !== undefined) check(owner, name, value, rules[name]);
  }
}

export function numberRule(test: (value: number) => boolean, fix: string): Rule {
  return [(value) => typeof value === 'number' && test(value), fix];
}

export function oneOf(...choices: readonly string[]): Rule {
  return [(value) => choices.includes(value as string), `Pass one of '${choices.join("', '")}'.`];
}

export const FINITE = numberRule(Number.isFinite, 'Pass a finite number.');
export const NON_NEGATIVE = numberRule((n) => n >= 0 && n < Infinity, 'Pass 0 or more.');
export const POSITIVE = numberRule((n) => n > 0 && n < Infinity, 'Pass a number above 0.');
export const HALF_LIFE = numberRule(
  (n) => n >= 0,
  'Pass 0 or more seconds; 0 turns smoothing off.'
);
export const PADDING = numberRule(
  (n) => n >= 0 && n < 0.5,
  'Pass the fraction of the view to leave at each edge, from 0 to under 0.5.'
);
export const VECTOR: Rule = [isVectorLike, 'Pass [x, y, z] or { x, y, z }, with finite numbers.'];
/** Far past any real place, and short of where a squared length or the GPU's floats overflow. */
export const IN_RANGE: Rule = [
  (value) => [value].flat().every((n) => Math.abs(n as number) <= 1e30),
  'Pass numbers between −1e30 and 1e30.',
];
export const BOX: Rule = [
  (box) => (box as Box3).isBox3 && (box as Box3).containsPoint((box as Box3).min),
  'Pass a Box3 that is not empty.',
];
export const BOOLEAN: Rule = [(value) => typeof value === 'boolean', 'Pass true or false.'];
export const TEXT: Rule = [(value) => typeof value === 'string', 'Pass a string.'];
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'Pass a function.'];
export const EASE: Rule = [
  (value) => typeof value === 'function' || Object.hasOwn(EASES, value as string),
  "Pass 'linear', 'easeIn', 'easeOut', 'easeInOut' or a function.",
];

/** A kind of JSON that users store, such as a saved view. */
export interface StoredKind {
  /** Its name in errors. */
  name: string;
  /** The call that makes one. */
  maker: string;
  maxBytes: number;
  /** `maxBytes` in words. */
  maxSize: string;
}

/** Reads stored data, given as the object or its text, and checks its size and its version. */
export function readStored(
  owner: string,
  kind: StoredKind,
  input: unknown
): Record<string, unknown> {
  const { name, maker, maxBytes, maxSize } = kind;
  const checkSize = (text: string): void => {
    if (text.length > maxBytes || new TextEncoder().encode(text).length > maxBytes) {
      throw new Error(`${owner} ${name} is too large: over ${maxSize}. Pass what ${maker} gave.`);
    }
  };
  let stored = input as Record<string, unknown>;
  if (typeof input === 'string') {
    checkSize(input);
    try {
      // `trim` also takes off a byte-order mark.
      stored = JSON.parse(input.trim());
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new Error(`${owner} text is not valid JSON, or is truncated: ${reason}`, { cause });
    }
  }
  if (typeof stored !== 'object' || !stored || Array.isArray(stored)) {
    fail(owner, name, stored, `Pass the object that ${maker} gave, or its JSON text.`);
  }
  const { version } = stored;
  if (version !== 1) {
    const isNewer = typeof version === 'number' && version > 1;
    const fix = isNewer ? 'It is from a newer release: update koota-camera.' : 'It must be 1.';
    fail(owner, 'version', version, fix);
  }
  if (stored === input) checkSize(JSON.stringify(stored));
  return stored;
}
