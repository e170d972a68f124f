import type { ShotContext } from '../../contract/context';
import { STAGES } from '../../contract/define-part';
import { callPart, createPart, type Part } from './part';

/** A shot's modifiers in running order, with those that it borrows from its view. */
export interface Modifiers {
  own: Part[];
  /** Own and borrowed. */
  all: Part[];
  /** Those that shape the desired pose. */
  early: Part[];
  /** Those that run after smoothing. */
  late: Part[];
  /** Its own that have a say in the view's final pose. */
  finishers: Part[];
  /** Its copy of each of the view's shared modifiers. */
  readonly borrowed: Map<Part, Part>;
  /** The view's `partsVersion` when these lists were made. */
  version: number;
}

const rankOf = (part: Part): number => STAGES.indexOf(part.definition.stage ?? 'framing');
const isLate = (part: Part): boolean => rankOf(part) >= STAGES.indexOf('confine');

export function createModifiers(): Modifiers {
  return { own: [], all: [], early: [], late: [], finishers: [], borrowed: new Map(), version: -1 };
}

/** Makes the lists again, borrowing each shared one of `lenders` whose kind the shot lacks. */
export function arrangeModifiers(modifiers: Modifiers, ctx: ShotContext, lenders: Part[]): void {
  const { own, borrowed } = modifiers;
  for (const lender of lenders) {
    const { definition, options } = lender;
    if (!definition.shared || own.some((part) => part.definition === definition)) {
      giveBack(modifiers, lender);
    } else if (!borrowed.has(lender)) borrowed.set(lender, createPart(definition, ctx, options));
  }
  const all = [...own, ...lenders.flatMap((lender) => borrowed.get(lender) ?? [])];
  modifiers.all = all.sort((a, b) => rankOf(a) - rankOf(b));
  modifiers.early = all.filter((part) => part.definition.update && !isLate(part));
  modifiers.late = all.filter((part) => part.definition.update && isLate(part));
  modifiers.finishers = all.filter((part) => part.definition.finish && own.includes(part));
}

export function giveBack({ borrowed }: Modifiers, lender: Part): void {
  const copy = borrowed.get(lender);
  if (borrowed.delete(lender)) callPart(copy!, 'dispose');
}
