import type { Definition } from '../contract/options';
import { sources } from '../contract/presets';
import type { View } from '../core/state/view';
import { attribute, element, literal } from './jsx-code';
import { shotsOf, tuningsOf, type Tuning } from './tuning';

/** An option as it was set. A part moves its own `progress` or `time` on, which is no setting. */
function settingOf(tuning: Tuning, key: string): unknown {
  const isLive = (tuning.spec as Definition).liveOptions?.includes(key);
  return isLive ? (sources.get(tuning.state)?.given[key] ?? undefined) : tuning.read(key);
}

/** The props that differ from their defaults. Refs, objects and functions are only named. */
function propsOf(tunings: Tuning[]): string[] {
  const props: string[] = [];
  const kept: string[] = [];
  for (const tuning of tunings) {
    for (const key of tuning.keys) {
      const value = settingOf(tuning, key);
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
