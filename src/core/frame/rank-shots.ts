import type { Cue } from '../../contract/context';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';

function activate(view: View, shot: Shot): void {
  const { gates, options } = shot;
  const isActive = gates.size > 0 ? [...gates.values()].includes(true) : options.active;
  shot.activation = isActive ? shot.activation || ++view.activations : 0;
}

/** Notes that something which decides a shot's rank has changed. */
export function reviewShot(view: View, shot: Shot): void {
  activate(view, shot);
  view.mustChoose = true;
  wake(view);
}

export function setGate(
  view: View,
  shot: Shot,
  owner: object,
  isOpen: boolean | null,
  cue?: Cue
): void {
  if (cue && view.director) {
    view.cues.set(shot, cue);
    view.mustChoose = true;
  }
  // A view's own shot has no gates, but it may be cued.
  if (!view.shots.has(shot) || (shot.gates.get(owner) ?? null) === isOpen) return;
  if (isOpen === null) shot.gates.delete(owner);
  else shot.gates.set(owner, isOpen);
  reviewShot(view, shot);
}

/** The active shot of highest priority, and of those the latest activated; else the view's own. */
export function bestShot(view: View): Shot {
  let best = view.shot;
  let priority = -Infinity;
  for (const shot of view.shots) {
    activate(view, shot);
    const own = shot.options.priority!;
    const isBetter = own > priority || (own === priority && shot.activation > best.activation);
    if (shot.activation > 0 && isBetter) [best, priority] = [shot, own];
  }
  return best;
}
