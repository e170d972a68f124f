import { AttachedTo } from '../../contract/entity-traits';
import type { OptionsRecord } from '../../contract/reconcile-options';
import { giveBack } from '../state/modifiers';
import { callPart, createPart, type AnyPartDefinition } from '../state/part';
import type { Runtime } from '../state/runtime';
import { nameOf, wake } from '../state/view-queries';
import type { Binding } from './binding';

export function bindPart(runtime: Runtime, record: OptionsRecord): Binding | null {
  const { entity, options } = record;
  const definition = record.definition as AnyPartDefinition;
  const bound = runtime.shots.get(entity.get(AttachedTo)?.shot ?? entity);
  if (!bound) return null;
  const { view, shot } = bound;
  const { modifiers } = shot;
  const isRig = definition.kind === 'rig';
  if (isRig && shot.rig) {
    throw new Error(
      `The shot "${nameOf(view, shot)}" has two rigs, <${shot.rig.definition.name}> and ` +
        `<${definition.name}>. Put each in a <VirtualCamera> of its own.`
    );
  }
  const part = createPart(definition, shot.ctx, options);
  const rearranged = (): void => {
    shot.hasStepped = runtime.isDirty = true;
    view.partsVersion++;
    wake(view);
  };
  if (isRig) shot.rig = part;
  else modifiers.own.push(part);
  if (definition.prepare) view.preparers.push({ shot, part });
  rearranged();
  return {
    bound,
    host: shot,
    changed: (changes) => definition.changed?.(shot.ctx, changes, options, part.memory),
    dispose(): void {
      if (isRig) shot.rig = null;
      modifiers.own = modifiers.own.filter((other) => other !== part);
      if (definition.prepare)
        view.preparers = view.preparers.filter((other) => other.part !== part);
      if (definition.shared && shot === view.shot) {
        for (const other of view.shots) giveBack(other.modifiers, part);
      }
      callPart(part, 'dispose');
      rearranged();
    },
  };
}
