import type { Definition } from '../../contract/options';
import type { OptionsChange, OptionsRecord } from '../../contract/reconcile-options';
import type { OptionsObserver } from '../../contract/world-options';
import { HAS_ENV } from '../../math/has-env';
import type { Runtime } from '../state/runtime';
import type { Shot } from '../state/shot';
import { wake } from '../state/view-queries';
import { requestAudit } from './audit-view';
import { adoptPreset } from './adopt-preset';
import { bindPart } from './bind-part';
import { bindView } from './bind-view';
import type { Binder, Binding } from './binding';

/** How each kind of options becomes a record. `CameraShot` adds its own, so other bundles lack it. */
export const binders: Partial<Record<Definition['kind'], Binder>> = {
  view: bindView,
  rig: bindPart,
  modifier: bindPart,
};

/** Views bind first, then shots, then their parts. */
const RANKS = { view: 0, shot: 1, rig: 2, modifier: 2 };

/** True of an option that may change what a view asks of the page, such as its `touch-action`. */
const changesClaims = (key: string): boolean => /^(embedded|label|paused|enable)/.test(key);

/** Keeps a view, shot or part for each options trait in a world, so that a frame needs no query. */
export class Bindings implements OptionsObserver {
  private readonly made = new Map<OptionsRecord, Binding>();
  /** The records whose bindings each shot hosts. */
  private readonly guests = new Map<Shot | null, Set<OptionsRecord>>();
  private readonly waiting = new Set<OptionsRecord>();
  /** Those that have thrown once while binding, and now wait their turn in silence. */
  private readonly refused = new WeakSet<OptionsRecord>();

  constructor(readonly runtime: Runtime) {}

  isBound(record: OptionsRecord | undefined): boolean {
    return this.made.has(record!);
  }

  added(record: OptionsRecord): void {
    this.waiting.add(record);
    this.runtime.isDirty = true;
  }

  changed(record: OptionsRecord, { changes, mayMove }: OptionsChange): void {
    const binding = this.made.get(record);
    if (!binding || Object.keys(changes).some(changesClaims)) this.runtime.isDirty = true;
    if (binding?.isStale?.()) this.unbind(record);
    else if (binding && Object.keys(changes).length > 0) {
      if (HAS_ENV && process.env.NODE_ENV !== 'production') requestAudit(this.runtime);
      binding.changed(changes);
      binding.bound.shot.hasStepped ||= mayMove;
      wake(binding.bound.view);
      if ('preset' in changes) this.changePreset(record, binding.bound.shot);
    }
  }

  removed(record: OptionsRecord): void {
    this.unbind(record);
    this.waiting.delete(record);
  }

  /** Binds each waiting record whose host now exists. */
  bindWaiting(): void {
    const rankOf = ({ definition }: OptionsRecord): number => RANKS[definition.kind];
    for (const record of [...this.waiting].sort((a, b) => rankOf(a) - rankOf(b))) {
      // A listener that binding calls may itself ask for the runtime.
      if (!this.waiting.delete(record)) continue;
      let binding: Binding | null = null;
      try {
        adoptPreset(record);
        binding = binders[record.definition.kind]!(this.runtime, record);
      } catch (error) {
        if (this.refused.has(record)) continue;
        this.refused.add(record);
        throw error;
      } finally {
        if (!binding) this.waiting.add(record);
      }
      if (!binding) continue;
      this.made.set(record, binding);
      this.guests.set(binding.host, (this.guests.get(binding.host) ?? new Set()).add(record));
    }
  }

  private changePreset(view: OptionsRecord, shot: Shot): void {
    for (const record of [view, ...(this.guests.get(shot) ?? [])]) {
      const change = adoptPreset(record);
      if (change) this.changed(record, change);
    }
  }

  private unbind(record: OptionsRecord): void {
    const binding = this.made.get(record);
    if (!binding) return;
    const { shot } = binding.bound;
    if (shot !== binding.host) {
      for (const guest of this.guests.get(shot) ?? []) this.unbind(guest);
      this.guests.delete(shot);
    }
    this.guests.get(binding.host)!.delete(record);
    this.made.delete(record);
    this.added(record);
    binding.dispose();
  }
}
