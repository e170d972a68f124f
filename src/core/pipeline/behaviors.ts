import type { Behavior } from '../../contract/behavior';
import type { Pose } from '../../contract/shot-pose';
import type { Shot } from './shot';
import { beginStage, endStage, undoStage } from './stage';

interface Entry {
  readonly key: string;
  readonly memory: Record<string, unknown>;
  behavior: Behavior;
}

export class BehaviorList {
  /** In running order. Replaced, never changed, so a behavior may add or remove others as it runs. */
  entries: readonly Entry[] = [];
  private declared: readonly string[] = [];

  constructor(private readonly shot: Shot) {}

  add(key: string, behavior: Behavior): void {
    this.remove(key);
    const entry = { key, behavior, memory: {} };
    this.arrange([...this.entries, entry]);
    this.notify(entry, 'onAttach');
  }

  remove(key: string): void {
    const entry = this.entries.find((other) => other.key === key);
    if (!entry) return;
    this.arrange(this.entries.filter((other) => other !== entry));
    this.notify(entry, 'onDetach');
  }

  /** Follows the `behaviors` option. A key that stays takes its new object without re-attaching. */
  declare(record: Readonly<Record<string, Behavior>>): void {
    for (const key of this.declared) if (!Object.hasOwn(record, key)) this.remove(key);
    for (const [key, behavior] of Object.entries(record)) {
      const entry = this.entries.find((other) => other.key === key);
      if (entry && this.declared.includes(key)) entry.behavior = behavior;
      else this.add(key, behavior);
    }
    this.declared = Object.keys(record);
    this.arrange([...this.entries]);
  }

  run(pose: Pose): void {
    const { entries, shot } = this;
    for (let i = 0; i < entries.length; i++) {
      const { key, behavior, memory } = entries[i];
      if (behavior.enabled === false) continue;
      beginStage(pose);
      try {
        const result = behavior.update(shot, pose, memory);
        if (result && result !== pose) pose.copy(result);
        if (!endStage(pose, shot.view.up)) this.report(key);
      } catch (error) {
        undoStage(pose);
        this.report(key, error);
      }
    }
  }

  private arrange(entries: Entry[]): void {
    this.entries = entries.sort((a, b) => (a.behavior.priority ?? 0) - (b.behavior.priority ?? 0));
    this.shot.view.wake();
  }

  private notify({ key, behavior }: Entry, hook: 'onAttach' | 'onDetach'): void {
    try {
      behavior[hook]?.(this.shot);
    } catch (error) {
      this.report(key, error);
    }
  }

  private report(key: string, error?: unknown): void {
    this.shot.warn(`The behavior "${key}" threw or gave a bad pose, and is skipped.`, error);
  }
}
