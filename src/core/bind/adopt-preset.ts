import type { Fields } from '../../contract/options';
import { PRESETS, sources } from '../../contract/presets';
import {
  reconcileOptions,
  type OptionsChange,
  type OptionsRecord,
} from '../../contract/reconcile-options';
import { CameraView } from '../../contract/view-options';

/** Gives a view's options, or its own orbit's, the defaults of the view's preset. Null if they have them. */
export function adoptPreset(record: OptionsRecord): OptionsChange | null {
  const { definition, entity, options } = record;
  if (definition.kind !== 'view' && !('withOrbit' in definition)) return null;
  const source = sources.get(options)!;
  const preset = PRESETS[entity.get(CameraView)?.preset ?? 'game'];
  if (preset === source.preset) return null;
  const affected: Fields = {};
  for (const key in { ...source.preset, ...preset }) affected[key] = source.given[key];
  source.preset = preset;
  return reconcileOptions(record, affected);
}
