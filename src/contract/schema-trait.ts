import { trait, type Trait } from 'koota';

/**
 * A schema trait, or an object trait with the same fields where a Content Security Policy forbids
 * the `new Function` that Koota builds a schema's accessors with.
 */
export const schemaTrait = ((schema: Record<string, number>): Trait => {
  try {
    return trait(schema);
  } catch {
    return trait(() => ({ ...schema }));
  }
}) as typeof trait;
