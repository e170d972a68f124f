import { Part, STAGES } from './part';
import type { Shot } from './shot';

const FIRST_LATE_STAGE = STAGES.indexOf('confine');

/** A shot's modifiers in running order, with those that it borrows from its view. */
export class ModifierList {
  own: Part[] = [];
  /** Own and borrowed. */
  all: Part[] = [];
  /** Those that shape the desired pose. */
  early: Part[] = [];
  /** Those that run after smoothing. */
  late: Part[] = [];
  /** Its own that have a say in the view's final pose. */
  finishers: Part[] = [];
  private readonly borrowed = new Map<Part, Part>();
  private version = -1;

  constructor(private readonly shot: Shot) {}

  /** Sorts again if any part in the view has come or gone. */
  refresh(): this {
    if (this.version !== this.shot.view.partsVersion) this.sort();
    return this;
  }

  giveBack(lender: Part): void {
    this.borrowed.get(lender)?.call('dispose');
    this.borrowed.delete(lender);
  }

  giveAllBack(): void {
    for (const lender of this.borrowed.keys()) this.giveBack(lender);
  }

  private sort(): void {
    const { shot, own, borrowed } = this;
    const all = [...own];
    this.version = shot.view.partsVersion;
    const mayBorrow = shot.isAlive && shot !== shot.view.shot;
    for (const lender of mayBorrow ? shot.view.shot.modifiers.own : []) {
      const { definition, state } = lender;
      if (!definition.shared || own.some((part) => part.definition === definition)) {
        this.giveBack(lender);
        continue;
      }
      if (!borrowed.has(lender)) {
        const part = new Part(definition, shot, state, false);
        part.memory = definition.memory?.(shot, state);
        borrowed.set(lender, part);
      }
      all.push(borrowed.get(lender)!);
    }
    this.all = all.sort((a, b) => a.order - b.order);
    const updating = all.filter((part) => part.definition.update);
    this.early = updating.filter((part) => part.order < FIRST_LATE_STAGE);
    this.late = updating.filter((part) => part.order >= FIRST_LATE_STAGE);
    this.finishers = all.filter((part) => part.definition.finish && own.includes(part));
  }
}
