import type { ShotContext } from '../../contract/context';
import type { ModifierDefinition, RigDefinition } from '../../contract/define-part';
import type { Definition, Fields } from '../../contract/options';

export type AnyPartDefinition = Definition &
  ModifierDefinition<Fields, unknown> &
  Omit<RigDefinition<Fields, unknown>, 'update'>;

/** One rig or modifier on one shot. */
export interface Part {
  readonly definition: AnyPartDefinition;
  /** Its shot's context. */
  readonly ctx: ShotContext;
  readonly options: Fields;
  readonly memory: unknown;
  /** The view's frame in which it alone snaps, since a snapshot could not put its memory back. */
  snapFrame: number;
}

export function createPart(definition: AnyPartDefinition, ctx: ShotContext, options: Fields): Part {
  return { definition, ctx, options, memory: definition.memory?.(ctx, options), snapFrame: -1 };
}

/** Runs a hook that has no pose. One that throws is reported, and the frame goes on. */
export function callPart(part: Part, hook: 'prepare' | 'input' | 'sleep' | 'dispose'): boolean {
  try {
    return part.definition[hook]?.(part.ctx, part.options, part.memory) === true;
  } catch (error) {
    reportPart(part, error);
    return false;
  }
}

export function reportPart({ ctx, definition }: Part, error?: unknown): void {
  ctx.warn(`<${definition.name}> threw or gave a bad pose, and is skipped.`, error);
}
