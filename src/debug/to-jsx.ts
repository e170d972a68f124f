import { Vector3 } from 'three';
import type { View } from '../core/state/view';
import { shotsOf, tuningsOf, type Tuning } from './tuning';

const LINE_WIDTH = 80;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Source code for plain data; undefined for a ref, a function, or an object of a class. */
function literal(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'object' || !value || depth > 3 || 'current' in value) return undefined;
  // A vector by itself may be a target that moves; in a list it is a point of a rail.
  if (value instanceof Vector3 && depth > 0) return literal(value.toArray());
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  const items: string[] = [];
  for (const [key, item] of Object.entries(value)) {
    if (item === undefined && !isList) continue;
    const code = literal(item, depth + 1);
    if (code === undefined) return undefined;
    items.push(isList ? code : `${IDENTIFIER.test(key) ? key : JSON.stringify(key)}: ${code}`);
  }
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

function attribute(key: string, value: unknown, code: string): string {
  if (value === true) return key;
  // JSX has no escapes in a quoted attribute, and reads `&amp;` as an entity.
  return typeof value === 'string' && /^[\w .-]*$/.test(value)
    ? `${key}=${code}`
    : `${key}={${code}}`;
}

/** The props that differ from their defaults. Refs, objects and functions are only named. */
function propsOf(tunings: Tuning[]): string[] {
  const props: string[] = [];
  const kept: string[] = [];
  for (const tuning of tunings) {
    for (const key of tuning.keys) {
      const value = tuning.read(key);
      const fallback = tuning.defaults[key];
      if (value === undefined || value === fallback) continue;
      // An entity is a number that means nothing in the next run.
      const isEntity = typeof value === 'number' && tuning.accepts(key, { current: null });
      const code = isEntity ? undefined : literal(value);
      if (code === undefined && tuning.needs(key)) props.push(`${key}={${key}}`);
      else if (code === undefined) kept.push(key);
      else if (fallback === undefined || code !== literal(tuning.fallback(key)))
        props.push(attribute(key, value, code));
    }
  }
  return kept.length > 0 ? [...props, `/* and your own ${kept.join(', ')} */`] : props;
}

function element(name: string, props: string[], children: string[] = []): string[] {
  const indent = (line: string): string => `  ${line}`;
  const end = children.length > 0 ? '>' : '/>';
  const oneLine = [`<${name}`, ...props].join(' ') + (end === '>' ? end : ` ${end}`);
  const open = oneLine.length <= LINE_WIDTH ? [oneLine] : [`<${name}`, ...props.map(indent), end];
  return children.length > 0 ? [...open, ...children.map(indent), `</${name}>`] : open;
}

function part(tuning: Tuning): string[] {
  const { name } = tuning.spec;
  const lines = element(name, propsOf([tuning]));
  // A part of the app's own may have no component of its name.
  if (/^[A-Z]\w*$/.test(name)) return lines;
  return [
    '{',
    ...lines.flatMap((line) => line.split(/[\r\n\u2028\u2029]/)).map((line) => `  // ${line}`),
    '}',
  ];
}

/** The props that made a viewport's camera, which no trait holds. */
function cameraProps({ options, orthoSize, camera }: View): string[] {
  if (!options.viewport || !camera) return [];
  const layers = [...Array(32).keys()].filter((layer) => camera.layers.isEnabled(layer));
  return [
    ...(orthoSize > 0 ? ['orthographic'] : []),
    ...(camera.layers.mask === 1 ? [] : [`layers={${literal(layers)}}`]),
  ];
}

/** A view as it now stands, with its shots, rigs and modifiers. */
export function toJsx(view: View): string {
  const [own, ...shots] = shotsOf(view).map((shot) => tuningsOf(view, shot));
  const merged = own.splice(0, view.shot.rig?.definition.id === 'orbit' ? 2 : 1);
  const children = [
    ...own.flatMap(part),
    ...shots.flatMap(([shot, ...parts]) =>
      element('VirtualCamera', propsOf([shot]), parts.flatMap(part))
    ),
  ];
  return element('CameraRenderer', [...cameraProps(view), ...propsOf(merged)], children).join('\n');
}
