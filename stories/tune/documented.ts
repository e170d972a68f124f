import type { ArgTypes } from '@storybook/react-vite';

const PI_SHARE = /^(-?)π(?:\/(\d+))?$/;

/** The value that a documented default stands for, or undefined if it is told in words. */
export function parseDefault(text: unknown): unknown {
  if (typeof text !== 'string') return text ?? undefined;
  const [isPi, sign, divisor = 1] = text.match(PI_SHARE) ?? [];
  if (isPi) return (sign ? -Math.PI : Math.PI) / Number(divisor);
  try {
    return JSON.parse(text.replaceAll("'", '"').replace(/(\w+):/g, '"$1":'));
  } catch {
    return undefined;
  }
}

/** Parts a description from the "Default …" or "@default …" that ends it. */
export function splitDefault(text = ''): { description: string; summary?: string } {
  const [, description, summary] = text.match(/^(.*?)\s*(?:Default:?|@default) (.*?)\.?$/s) ?? [];
  return summary ? { description, summary: summary.replaceAll('`', '') } : { description: text };
}

/** Rows for the fields in a source file that have a line of TSDoc. Docgen reads only components. */
export function documentedFields(source: string): ArgTypes {
  const rows = [...source.matchAll(/^ {2}\/\*\* (.*) \*\/\s+(\w+)\??: (.*);$/gm)].map(
    ([, text, name, type]) => {
      const { description, summary } = splitDefault(text);
      const table = { type: { summary: type }, defaultValue: { summary } };
      return [name, { description, table }];
    }
  );
  return Object.fromEntries(rows);
}
