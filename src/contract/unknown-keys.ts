// For development only: call these behind the test that `warnOnce` describes.
import { DREI_NAMES } from './drei-names';
import { nearestName } from './nearest-name';
import type { Definition, Fields } from './options';
import { warnOnce } from './warn-once';

/** Lists a type's keys. The compiler refuses a list that leaves one out. */
export function keysOf<Type>(keys: Record<keyof Type, 0> & Record<string, 0>): string[] {
  return Object.keys(keys);
}

/** Warns of each key of `given` that is not `known`. `advise` may have a better fix than the nearest name. */
export function warnOfUnknownKeys(
  about: object,
  owner: string,
  given: unknown,
  known: readonly string[],
  advise?: (key: string) => string | undefined
): void {
  if (typeof given !== 'object' || !given) return;
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined || known.includes(key)) continue;
    const guess = known.length > 0 ? `Did you mean ${nearestName(key, known)}?` : 'Remove it.';
    warnOnce(about, `${owner} has no ${JSON.stringify(key)}. ${advise?.(key) ?? guess}`);
  }
}

/** The same for a component's props or a trait's options, which may be drei's, or meant for another of `kinds`. */
export function warnOfUnknownProps(
  about: object,
  owner: string,
  given: object,
  known: readonly string[],
  kinds: readonly Definition[]
): void {
  const homesOf = (key: string): string =>
    kinds
      .filter((kind) => Object.hasOwn(kind.defaults() as Fields, key))
      .slice(0, 3)
      .map(({ name }) => `<${name}>`)
      .join(' or ');
  warnOfUnknownKeys(about, owner, given, known, (key) => {
    if (key === 'children') return 'Put them beside it.';
    const counterpart = Object.hasOwn(DREI_NAMES, key) ? DREI_NAMES[key] : '';
    if (known.includes(counterpart)) return `In place of that prop of drei's, use ${counterpart}.`;
    if (key === 'position' && known.includes('startFromCamera')) {
      return 'Use theta, phi and radius, or place the camera and pass startFromCamera.';
    }
    if (homesOf(key)) return `It belongs on ${homesOf(key)}.`;
    return homesOf(counterpart) ? `Use ${counterpart} on ${homesOf(counterpart)}.` : undefined;
  });
}
