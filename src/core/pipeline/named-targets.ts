import type { Target, TrackedTarget } from '../../contract/context';
import type { Shot } from './shot';
import { TargetTracker } from './target';

interface Entry {
  readonly name: string;
  readonly target: Target;
  readonly tracker: TargetTracker;
}

/** The targets added to a shot through its handle. */
export class NamedTargets {
  /** What behaviors see as `ctx.targets`. */
  readonly byName: Record<string, TrackedTarget | undefined> = {};
  /** An added target that stands in for the `target` option. */
  primary: Target;
  readonly entries: Entry[] = [];
  private count = 0;

  constructor(private readonly shot: Shot) {}

  add(target: Target): string {
    const given = this.shot.options.target ?? this.primary;
    if (given === target) return 'primary';
    if (given === undefined) {
      this.primary = target;
      return 'primary';
    }
    let entry = this.entries.find((other) => other.target === target);
    if (!entry) {
      entry = { name: `target_${++this.count}`, target, tracker: new TargetTracker(this.shot) };
      this.entries.push(entry);
    }
    return entry.name;
  }

  remove(target: Target): void {
    if (target === this.primary) {
      this.primary = undefined;
      delete this.byName.primary;
    }
    const index = this.entries.findIndex((entry) => entry.target === target);
    if (index >= 0) delete this.byName[this.entries.splice(index, 1)[0].name];
  }

  read(): void {
    const { entries, byName } = this;
    if (this.shot.target.isPresent) byName.primary = this.shot.target;
    for (let i = 0; i < entries.length; i++) {
      const { name, target, tracker } = entries[i];
      if (tracker.read(target)) byName[name] = tracker;
    }
  }
}
