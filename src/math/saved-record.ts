/** Each object of a record, with the fields that it had. */
export type SavedRecord = Map<object, object>;

/**
 * Copies a record of plain data and three.js values, to any depth. The fields named in `borrowed`
 * hold what is someone else's: which object that is gets saved, but not what is in it.
 */
export function saveRecord(record: object, ...borrowed: string[]): SavedRecord {
  const saved: SavedRecord = new Map();
  const visit = (value: unknown): void => {
    if (typeof value !== 'object' || !value || saved.has(value)) return;
    const fields = Array.isArray(value) ? [...value] : { ...value };
    saved.set(value, fields);
    for (const [key, field] of Object.entries(fields)) if (!borrowed.includes(key)) visit(field);
  };
  visit(record);
  return saved;
}

/** Puts a record back as `saveRecord` found it, in place, so that references into it stay good. */
export function loadRecord(saved: unknown): void {
  for (const [object, fields] of saved as SavedRecord) {
    if (Array.isArray(object)) object.length = 0;
    Object.assign(object, fields);
  }
}
