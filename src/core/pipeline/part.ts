import type { ModifierDefinition, RigDefinition } from '../../contract/define-part';
import type { Fields } from '../../contract/options';
import type { Binding } from '../../contract/options-trait';
import type { Shot } from './shot';

export const STAGES = ['aim', 'framing', 'confine', 'collide', 'noise'] as const;

export type AnyPart = ModifierDefinition<Fields, unknown> &
  Pick<RigDefinition<Fields, unknown>, 'takeHeading'> & { name: string };

/** One rig or modifier on one shot. */
export class Part implements Binding {
  memory: unknown;
  /** The place of its stage in `STAGES`. */
  readonly order: number;

  constructor(
    readonly definition: AnyPart,
    readonly shot: Shot,
    readonly state: Fields,
    readonly isRig: boolean
  ) {
    this.order = STAGES.indexOf(definition.stage ?? 'framing');
  }

  get host(): Binding {
    return this.shot.binding;
  }

  attach(): this {
    const { shot, definition } = this;
    if (this.isRig && shot.rig) {
      throw new Error(
        `The shot "${shot.name}" has two rigs, <${shot.rig.definition.name}> and ` +
          `<${definition.name}>. Put each in a <VirtualCamera> of its own.`
      );
    }
    this.memory = definition.memory?.(shot, this.state);
    if (this.isRig) shot.rig = this;
    else shot.modifiers.own.push(this);
    if (definition.prepare) shot.view.preparers.push(this);
    this.rearranged();
    return this;
  }

  changed(changes: Fields): void {
    this.definition.changed?.(this.shot, changes, this.state, this.memory);
    this.shot.noteChanges(changes);
  }

  dispose(): void {
    const { shot } = this;
    if (this.isRig) shot.rig = null;
    shot.modifiers.own = shot.modifiers.own.filter((part) => part !== this);
    if (this.definition.prepare) {
      shot.view.preparers = shot.view.preparers.filter((part) => part !== this);
    }
    if (this.definition.shared && shot === shot.view.shot) {
      for (const other of shot.view.runtime.shots.values()) other.modifiers.giveBack(this);
    }
    this.call('dispose');
    this.rearranged();
  }

  /** Runs a hook that has no pose. One that throws is reported, and the frame goes on. */
  call(hook: 'prepare' | 'input' | 'sleep' | 'dispose'): boolean {
    try {
      return this.definition[hook]?.(this.shot, this.state, this.memory) === true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  report(error?: unknown): void {
    this.shot.warn(`<${this.definition.name}> threw or gave a bad pose, and is skipped.`, error);
  }

  private rearranged(): void {
    const { shot } = this;
    shot.hasStepped = true;
    shot.view.partsVersion++;
    shot.view.runtime.isDirty = true;
    shot.view.wake();
  }
}
