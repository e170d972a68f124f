import { Vector3 } from 'three';

const LINE_WIDTH = 80;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const DIGITS = 6;

/** A number as a person would type it. Half and whole turns stay exact, since limits end there. */
function rounded(value: number): string {
  const sign = value < 0 ? '-' : '';
  const size = Math.abs(value);
  if (size === Math.PI) return `${sign}Math.PI`;
  if (size === Math.PI / 2) return `${sign}Math.PI / 2`;
  // Far from the origin, six digits would lose whole world units.
  return String(Number(size < 1000 ? value.toPrecision(DIGITS) : value.toFixed(3)));
}

/** Source code for plain data; undefined for a ref, a function, or an object of a class. */
export function literal(value: unknown, depth = 0): string | undefined {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'number') return rounded(value);
  if (typeof value === 'boolean') return String(value);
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

/** A prop, given its value and the code for that. */
export function attribute(key: string, value: unknown, code: string): string {
  if (value === true) return key;
  // JSX has no escapes in a quoted attribute, and reads `&amp;` as an entity.
  return typeof value === 'string' && /^[\w .-]*$/.test(value)
    ? `${key}=${code}`
    : `${key}={${code}}`;
}

/** The lines of an element, with a line for each prop if they do not fit in `width`. */
export function element(
  name: string,
  props: string[],
  children: string[] = [],
  width: number = LINE_WIDTH
): string[] {
  const indent = (line: string): string => `  ${line}`;
  const end = children.length > 0 ? '>' : '/>';
  const oneLine = [`<${name}`, ...props].join(' ') + (end === '>' ? end : ` ${end}`);
  const open = oneLine.length <= width ? [oneLine] : [`<${name}`, ...props.map(indent), end];
  return children.length > 0 ? [...open, ...children.map(indent), `</${name}>`] : open;
}
