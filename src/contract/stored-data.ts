import { fail } from './check';
import type { Fields } from './options';

/** A kind of JSON that users store, such as a saved view. */
export interface StoredKind {
  /** Its name in errors. */
  name: string;
  /** The call that makes one. */
  maker: string;
  maxBytes: number;
  /** `maxBytes` in words. */
  maxSize: string;
}

/** Reads stored data, given as the object or its text, and checks its size and its version. */
export function readStored(owner: string, kind: StoredKind, input: unknown): Fields {
  const { name, maker, maxBytes, maxSize } = kind;
  const checkSize = (text: string): void => {
    if (text.length > maxBytes || new TextEncoder().encode(text).length > maxBytes) {
      throw new Error(`${owner} ${name} is too large: over ${maxSize}. Pass what ${maker} gave.`);
    }
  };
  let stored = input as Fields;
  if (typeof input === 'string') {
    checkSize(input);
    try {
      // `trim` also takes off a byte-order mark.
      stored = JSON.parse(input.trim());
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new Error(`${owner} text is not valid JSON, or is truncated: ${reason}`, { cause });
    }
  }
  if (typeof stored !== 'object' || !stored || Array.isArray(stored)) {
    fail(owner, name, stored, `Pass the object that ${maker} gave, or its JSON text.`);
  }
  const { version } = stored;
  if (version !== 1) {
    const isNewer = typeof version === 'number' && version > 1;
    const fix = isNewer ? 'It is from a newer release: update koota-camera.' : 'It must be 1.';
    fail(owner, 'version', version, fix);
  }
  if (stored === input) checkSize(JSON.stringify(stored));
  return stored;
}
