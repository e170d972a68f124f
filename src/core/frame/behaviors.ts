import type { Behavior } from '../../contract/behavior';
import type { BehaviorEntry, Shot } from '../state/shot';
import type { View } from '../state/view';
import { beginStage, endStage } from './stage';

export function addBehavior(shot: Shot, key: string, behavior: Behavior): void {
  removeBehavior(shot, key);
  const entry = { key, behavior, memory: {}, snapFrame: -1 };
  arrange(shot, [...shot.behaviors, entry]);
  notify(shot, entry, 'onAttach');
}

export function removeBehavior(shot: Shot, key: string): void {
  const entry = shot.behaviors.find((other) => other.key === key);
  if (!entry) return;
  arrange(
    shot,
    shot.behaviors.filter((other) => other !== entry)
  );
  notify(shot, entry, 'onDetach');
}

/** Follows the `behaviors` option. A key that stays takes its new object without re-attaching. */
export function declareBehaviors(shot: Shot): void {
  const { behaviors: record = {} } = shot.options;
  const declared = shot.declaredBehaviors;
  for (const key of declared) if (!Object.hasOwn(record, key)) removeBehavior(shot, key);
  for (const [key, behavior] of Object.entries(record)) {
    const entry = shot.behaviors.find((other) => other.key === key);
    if (entry && declared.includes(key)) entry.behavior = behavior;
    else addBehavior(shot, key, behavior);
  }
  shot.declaredBehaviors = Object.keys(record);
  arrange(shot, [...shot.behaviors]);
}

export function runBehaviors(view: View, shot: Shot): void {
  const { behaviors, work, snap } = shot;
  for (let i = 0; i < behaviors.length; i++) {
    const { key, behavior, memory, snapFrame } = behaviors[i];
    if (behavior.enabled === false) continue;
    beginStage(shot, work);
    shot.snap = snap || snapFrame === view.frame;
    try {
      const result = behavior.update(shot.ctx, work, memory);
      if (result && result !== work) work.copy(result).isAimed ||= result.isAimed === true;
      if (!endStage(view, shot, work)) report(shot, key);
    } catch (error) {
      work.copy(shot.beforeStage);
      report(shot, key, error);
    }
  }
  shot.snap = snap;
}

function arrange(shot: Shot, entries: BehaviorEntry[]): void {
  shot.behaviors = entries.sort((a, b) => (a.behavior.priority ?? 0) - (b.behavior.priority ?? 0));
  shot.ctx.keepAwake();
}

function notify(shot: Shot, { key, behavior }: BehaviorEntry, hook: 'onAttach' | 'onDetach'): void {
  try {
    behavior[hook]?.(shot.ctx);
  } catch (error) {
    report(shot, key, error);
  }
}

function report({ ctx }: Shot, key: string, error?: unknown): void {
  ctx.warn(`The behavior "${key}" threw or gave a bad pose, and is skipped.`, error);
}
