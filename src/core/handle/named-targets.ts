import type { Target } from '../../contract/context';
import type { Shot } from '../state/shot';
import { Tracker } from '../state/tracker';

/** Adds a target to a shot, unless it has it, and returns its name. */
export function addNamedTarget(shot: Shot, target: Target): string {
  if ((shot.options.target ?? (shot.primaryTarget ??= target)) === target) return 'primary';
  let entry = shot.namedTargets.find((other) => other.target === target);
  if (!entry) {
    entry = { name: `target_${++shot.namedCount}`, target, tracker: new Tracker() };
    shot.namedTargets.push(entry);
  }
  return entry.name;
}

export function removeNamedTarget(shot: Shot, target: Target): void {
  const { namedTargets, targets } = shot;
  if (target === shot.primaryTarget) {
    shot.primaryTarget = undefined;
    delete targets.primary;
  }
  const index = namedTargets.findIndex((entry) => entry.target === target);
  if (index >= 0) delete targets[namedTargets.splice(index, 1)[0].name];
}
