import type {
  Args,
  StoryContextForEnhancers as Context,
  StrictArgTypes,
  StrictInputType,
} from 'storybook/internal/types';
import { isSameValue } from '../../src/contract/plain-value';
import { literal } from '../../src/debug/jsx-code';
import { defaultsOf } from './defaults';
import { parseDefault, splitDefault } from './documented';

/** A slider, for a story's `argTypes`. */
export const slider = (min: number, max: number, step: number) =>
  ({ control: { type: 'range', min, max, step } }) as const;

/** For a prop whose values cannot be typed in: a menu of ready ones. Null leaves the prop out. */
export function menu(choices: Record<string, unknown>) {
  const labels: Record<string, string> = {};
  const mapping: Record<string, unknown> = {};
  // An `if` is asked of the option in the panel and of its value in the story, so the two must agree.
  const options = Object.entries(choices).map(([label, value]) => {
    const option = typeof value !== 'object' ? value : value ? label : '';
    labels[String(option)] = label;
    mapping[String(option)] = value;
    return option;
  });
  return { control: { type: 'select', labels }, options, mapping } as const;
}

/** Parameters that give a story these controls and no others. Those in its `args` come first. */
export const only = (...include: string[]) => ({ controls: { include } });

/** Parameters that take away the controls that could do nothing in a story's scene. */
export const without = (...exclude: string[]) => ({ controls: { exclude } });

/** For a control that acts only while another is on: it is shown only then. */
export const needs = (arg: string) => ({ if: { arg } });

/** True for a number, a switch or a word, or a list or record of those. */
const isTypable = (value: unknown) => value !== Infinity && literal(value) !== undefined;

/** The control that suits a prop, unless its story has chosen one. Undefined if none could work. */
function controlFor(row: StrictInputType, value: unknown): StrictInputType['control'] {
  if (row.control !== undefined) return row.control;
  const { name, type } = row;
  if (type?.name === 'enum') return { type: type.value.length > 3 ? 'select' : 'inline-radio' };
  if (type?.name === 'boolean' || typeof value === 'boolean') return { type: 'boolean' };
  if (type?.name === 'number' || typeof value === 'number') {
    if (/halfLife$/i.test(name)) return slider(0, 1, 0.005).control;
    const size = typeof value === 'number' && value !== 0 && value < Infinity ? Math.abs(value) : 1;
    return { type: 'number', step: Number(`1e${Math.floor(Math.log10(size)) - 1}`) };
  }
  if (typeof value === 'string') return { type: 'text' };
  return isTypable(value) ? { type: 'object' } : undefined;
}

/** A default that takes words is written in a prop's description. This moves it to its column. */
export function withDefaultColumn({ argTypes }: Context): StrictArgTypes {
  const rows = Object.entries(argTypes).map(([name, row]) => {
    const words = splitDefault(row.description);
    // Storybook puts a second pair of quotes round a word.
    const tagged = row.table?.defaultValue?.summary?.replace(/^"(.*)"$/, '$1');
    const [description, summary] = tagged
      ? [row.description, tagged]
      : [words.description, words.summary];
    if (!summary) return [name, row];
    return [name, { ...row, description, table: { ...row.table, defaultValue: { summary } } }];
  });
  return Object.fromEntries(rows);
}

/** Keeps the rows that can be tuned: first those that the story lists or sets, then the rest. */
export function withWorkingControls(context: Context): StrictArgTypes {
  const { argTypes, initialArgs, parameters, component } = context;
  const { include, exclude = [] } = parameters.controls ?? {};
  const values = { ...defaultsOf(component), ...initialArgs };
  const names = new Set<string>(include ?? Object.keys({ ...initialArgs, ...argTypes }));
  const rows = [...names].flatMap((name) => {
    const row = { ...argTypes[name], name };
    const control = exclude.includes(name) ? undefined : controlFor(row, values[name]);
    const options = row.options ?? (row.type?.name === 'enum' ? row.type.value : undefined);
    return control || 'action' in row ? [[name, { ...row, control, options }]] : [];
  });
  return Object.fromEntries(rows);
}

/** Starts each control that its story does not set at the prop's default. */
export function withDefaultArgs({ argTypes, initialArgs, component }: Context): Args {
  const defaults = defaultsOf(component, initialArgs);
  const args = Object.entries(argTypes).flatMap(([name, { control, options, mapping, table }]) => {
    if (!control || name in initialArgs) return [];
    const value = defaults[name] ?? parseDefault(table?.defaultValue?.summary) ?? null;
    const arg = mapping ? options!.find((option) => isSameValue(mapping[option], value)) : value;
    return isTypable(arg) ? [[name, arg]] : [];
  });
  return Object.fromEntries(args);
}
