/// <reference types="vite/client" />
import { Vector3 } from 'three';
import blendSource from '../../src/contract/blend-options.ts?raw';
import type { Definition, Fields } from '../../src/contract/options';
import { definitions } from '../../src/contract/options-trait';
import { isSameValue } from '../../src/contract/plain-value';
import { PRESETS, type Preset } from '../../src/contract/presets';
import { documentedFields, parseDefault } from './documented';
import { EXPORTS } from './kit';

interface Documented {
  __docgenInfo?: { props: Record<string, { defaultValue?: { value: unknown } }> };
}

/** The fields of a `blend`, as rows for a story's controls. */
export const BLEND_FIELDS = documentedFields(blendSource);

/** The kit's own definitions of a component's options. A view has its orbit's too. */
export function definitionsOf(component: unknown): Definition[] {
  const name = EXPORTS.get(component)?.name ?? (component as { name?: string } | undefined)?.name;
  const names = name === 'CameraRenderer' ? ['OrbitRig', name] : [name];
  return names.flatMap((one) => definitions.filter((definition) => definition.name === one));
}

/** What each prop comes to when it is left out: the trait's value, or else the one in its TSDoc. */
export function defaultsOf(component: unknown, { preset }: Fields = {}): Fields {
  const defaults: Fields = {};
  const props = (component as Documented | undefined)?.__docgenInfo?.props;
  for (const key in props) defaults[key] = parseDefault(props[key].defaultValue?.value);
  for (const definition of definitionsOf(component)) {
    for (const [key, value] of Object.entries(definition.defaults())) {
      defaults[key] = value instanceof Vector3 ? value.toArray() : (value ?? defaults[key]);
    }
  }
  const isView = EXPORTS.get(component)?.name === 'CameraRenderer';
  // Its default is the canvas's, and a story's canvas that offers the switch is in perspective.
  if (isView) defaults.orthographic = false;
  if (!isView || !Object.hasOwn(PRESETS, preset as string)) return defaults;
  for (const [key, value] of Object.entries(PRESETS[preset as Preset])) {
    // A record such as `mouseButtons` is filled in field by field.
    const isRecord = value?.constructor === Object;
    defaults[key] = isRecord ? { ...(defaults[key] as Fields), ...value } : value;
  }
  return defaults;
}

/** A blend with only the fields that differ from their defaults. */
export function trimBlend(blend: Fields): Fields {
  const isSet = ([key, value]: [string, unknown]) =>
    !isSameValue(value, parseDefault(BLEND_FIELDS[key]?.table?.defaultValue?.summary));
  return Object.fromEntries(Object.entries(blend).filter(isSet));
}
