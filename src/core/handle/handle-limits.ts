import { check, type Rule } from '../../contract/check';
import type { LimitName } from '../../orbit/orbit';
import { setLimits } from '../../orbit/orbit-limits';
import { wake } from '../state/view-queries';
import { tryOrbit, withOrbit } from './orbit-commands';
import { boundOf, type ShotHandle } from './shot-handle';

/** The value of a limit that holds nothing back. */
function noLimit(limit: LimitName): number {
  return limit.endsWith('Max') ? Infinity : limit === 'thetaMin' ? -Infinity : 0;
}

export function readLimit(handle: ShotHandle, limit: LimitName): number {
  return tryOrbit(boundOf(handle), (orbit) => orbit.limits[limit]) ?? noLimit(limit);
}

/** Sets one of the orbit's limits, which the handle calls `name`. */
export function writeLimit(
  handle: ShotHandle,
  name: string,
  limit: LimitName,
  value: number,
  rule: Rule
): void {
  const bound = boundOf(handle);
  const { view } = bound;
  if (value !== noLimit(limit)) check('The handle', name, value, rule);
  withOrbit(bound, name, (orbit) => setLimits(orbit, { [limit]: value }));
  view.link.limitFrame = view.frame;
  wake(view);
}
