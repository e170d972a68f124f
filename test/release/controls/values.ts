import type { Args, Control } from './story';

const SWAPS: Record<string, string> = { orbit: 'pan', pan: 'orbit' };

/** A list or record with each number changed, and orbit and pan swapped. */
const changed = (value: unknown, change: (n: number) => number): unknown =>
  JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === 'number' ? change(item) : (SWAPS[item] ?? item)
  );

/** Values that a user might give a control, apart from the one that it starts with. */
export function ordinaryValues({ type, min = 0, max = 1, options, value }: Control): unknown[] {
  if (options) return options.filter((option) => option !== value);
  if (type === 'boolean') return [!value];
  if (type === 'text') return ['The "A" <b>team</b>'];
  if (type === 'object') {
    const narrowed = Array.isArray(value) ? [[0.3 * value[0], ...value.slice(1)]] : [];
    return [changed(value, (n) => n + 0.2), ...narrowed];
  }
  const numbers =
    type === 'range'
      ? [0.3, 0.7, 0, 1].map((share) => min + share * (max - min))
      : [2 * Number(value) || 1, Number(value) / 4 || 0.3, 10];
  const isWhole = type === 'range' && max - min >= 10;
  return numbers.map((n) => (isWhole ? Math.round(n) : n)).filter((n) => n !== value);
}

/** Values that a user might give by mistake, in the control or in a link. */
export function badValues({ type }: Control): unknown[] {
  if (type === 'number' || type === 'range') return [-1, 0, NaN];
  return type === 'object' ? [['x', null], {}] : [type === 'text' ? 7 : 'nonsense'];
}

/** The args that a control needs in order to be shown. */
export function argsToShow(control: Control, controls: Control[]): Args {
  const other = controls.find(({ name }) => name === control.if?.arg);
  if (!other || control.if!.truthy === false || other.value === true) return {};
  return { [other.name]: control.if!.eq ?? ordinaryValues(other)[0] };
}
