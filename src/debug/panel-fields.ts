import type { BlendOptions } from '../contract/blend-options';
import { create, named, STYLES } from './panel-dom';
import type { Tuning } from './tuning';

/** One row of the panel. */
export interface Field {
  readonly element: HTMLElement;
  /** Shows the live value, unless the user is typing. */
  refresh(): void;
}

/** Changes an option, and reports a value that is refused. */
export type Edit = (tuning: Tuning, key: string, value: unknown) => void;

interface Value {
  get(): unknown;
  /** What it comes to while `get` gives nothing. */
  fallback(): unknown;
  set(value: unknown): void;
}

/** Options that place or name a view, and are not for tuning. */
const FIXED = ['name', 'viewport', 'order', 'startFromCamera', 'gamepad'];
const PIXELS_PER_STEP = 4;

const show = (value: unknown): string =>
  typeof value === 'number' ? String(Number(value.toPrecision(6))) : '';

/** A tenth of the leading digit's place, so that a step suits 0.005 as well as 200. */
function stepFor(value: number): number {
  return value === 0 ? 0.01 : 10 ** (Math.floor(Math.log10(Math.abs(value))) - 1);
}

/** A number to type, to step with the up and down keys, or to scrub by dragging `handle`. */
function numberInput(name: string, value: Value, handle?: HTMLElement): Field {
  const input = named(
    name,
    create('input', STYLES.input, { inputMode: 'decimal', spellcheck: false })
  );
  let isTyping = false;
  const current = (): number => {
    const number = Number(value.get() ?? value.fallback());
    return Number.isFinite(number) ? number : 0;
  };
  const nudge = (start: number, steps: number): void => {
    isTyping = false;
    // Rounded, so that 0.1 and 0.2 make 0.3.
    value.set(Number((start + steps * stepFor(start)).toFixed(12)));
  };
  input.oninput = () => (isTyping = true);
  input.onblur = () => (isTyping = false);
  input.onchange = () => {
    const text = input.value.trim().replace(',', '.').replace('−', '-');
    isTyping = false;
    value.set(text === '' ? undefined : Number(text));
  };
  input.onkeydown = (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    nudge(current(), (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1));
  };
  if (handle) {
    handle.style.cursor = 'ew-resize';
    handle.style.touchAction = 'pan-y';
    handle.onpointerdown = ({ pointerId, clientX }) => {
      const start = current();
      handle.setPointerCapture(pointerId);
      handle.onpointermove = (move) =>
        nudge(start, Math.round((move.clientX - clientX) / PIXELS_PER_STEP));
    };
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  }
  return {
    element: input,
    refresh() {
      const text = show(value.get());
      input.placeholder = show(value.fallback());
      if (!isTyping && input.value !== text) input.value = text;
    },
  };
}

function checkbox(name: string, value: Value): Field {
  const input = named(name, create('input', 'margin:3px 0', { type: 'checkbox' }));
  input.onchange = () => value.set(input.checked);
  return { element: input, refresh: () => (input.checked = !!(value.get() ?? value.fallback())) };
}

function menu(name: string, value: Value, choices: string[]): Field {
  const options = choices.map((choice) => create('option', '', {}, choice));
  const select = named(name, create('select', STYLES.input, {}, ...options));
  select.onchange = () => value.set(select.value);
  return {
    element: select,
    refresh() {
      const index = choices.indexOf((value.get() ?? value.fallback()) as string);
      if (index !== select.selectedIndex) select.selectedIndex = index;
    },
  };
}

/** One of the numbers in a tuple. */
function item(tuple: Value, index: number, length: number): Value {
  const fallback = (): number[] =>
    (tuple.fallback() as number[] | undefined) ?? Array(length).fill(0);
  return {
    get: () => (tuple.get() as number[] | undefined)?.[index],
    fallback: () => fallback()[index],
    set: (number) =>
      tuple.set(
        ((tuple.get() as number[] | undefined) ?? fallback()).map((old, i) =>
          i === index ? (number ?? fallback()[i]) : old
        )
      ),
  };
}

/** The controls that suit an option, found from its value and from what its rule accepts. */
function controlsFor(tuning: Tuning, key: string, value: Value, label: HTMLElement): Field[] {
  const name = `${tuning.spec.name} ${key}`;
  const now = value.get() ?? value.fallback();
  if (key === 'blend') {
    label.textContent = 'blend.duration';
    const blend = (): BlendOptions | undefined => value.get() as BlendOptions | undefined;
    const duration: Value = {
      get: () => blend()?.duration,
      fallback: () => 0.6,
      set: (seconds) => value.set({ ...blend(), duration: seconds }),
    };
    return [numberInput(`${name} duration`, duration, label)];
  }
  if (FIXED.includes(key) || tuning.accepts(key, { current: null })) return [];
  if (Array.isArray(now)) {
    if (now.length < 2 || now.length > 4 || !now.every(Number.isFinite)) return [];
    return now.map((_, i) => numberInput(`${name} ${i}`, item(value, i, now.length)));
  }
  if (typeof now === 'boolean') return tuning.accepts(key, !now) ? [checkbox(name, value)] : [];
  if (typeof now === 'number' || tuning.accepts(key, 0.5)) return [numberInput(name, value, label)];
  // A rule's advice quotes the words that it takes.
  const quoted = tuning.spec.rules?.[key]?.[1].match(/(?<=')\w+(?=')/g) ?? [];
  const choices = quoted.filter((choice) => tuning.accepts(key, choice));
  return choices.length > 1 ? [menu(name, value, choices)] : [];
}

/** The row for one option, or none if it is a ref, a function or the like. */
export function fieldsFor(tuning: Tuning, key: string, edit: Edit): Field[] {
  const label = create('span', STYLES.label, { title: key }, key);
  const value: Value = {
    get: () => tuning.read(key),
    fallback: () => tuning.fallback(key),
    set: (next) => edit(tuning, key, next),
  };
  const controls = controlsFor(tuning, key, value, label);
  if (controls.length === 0) return [];
  const element = create(
    'div',
    STYLES.row,
    {},
    label,
    ...controls.map((control) => control.element)
  );
  return [{ element, refresh: () => controls.forEach((control) => control.refresh()) }];
}
