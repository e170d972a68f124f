/**
 * Notices writes to one entity's numbers in a Koota store, which send no change event. One pass
 * over them costs less than working out what each would mean.
 */
export class ColumnWatch {
  private readonly seen: number[];

  constructor(
    /** A multiple of four of them. */
    private readonly columns: readonly number[][],
    private readonly id: number
  ) {
    this.seen = columns.map(() => NaN);
  }

  /** True if any differs from what the last call saw, or is NaN. */
  hasChanged(): boolean {
    const { columns, id, seen } = this;
    // Four at a time, because V8 checks the arrays again at each turn of a loop.
    for (let i = 0; i < columns.length; i += 4) {
      const isSame =
        columns[i][id] === seen[i] &&
        columns[i + 1][id] === seen[i + 1] &&
        columns[i + 2][id] === seen[i + 2] &&
        columns[i + 3][id] === seen[i + 3];
      if (!isSame) return this.remember();
    }
    return false;
  }

  private remember(): true {
    const { columns, id, seen } = this;
    for (let i = 0; i < columns.length; i++) seen[i] = +columns[i][id];
    return true;
  }
}
