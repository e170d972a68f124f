// The `feel` suites print distances and counts, which are the same on any machine.

/** What was measured, and a figure for each column: undefined where that one cannot do it. */
export type Row = readonly [name: string, ...figures: (number | string | undefined)[]];

const show = (figure: Row[number]) =>
  typeof figure === 'number' ? String(Number(figure.toPrecision(3))) : (figure ?? '–');

export function printTable(title: string, columns: readonly string[], rows: readonly Row[]) {
  const width = Math.max(title.length, ...rows.map(([name]) => name.length + 2));
  const line = (name: string, cells: readonly string[]) =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(18)).join('');
  const lines = rows.map(([name, ...figures]) => line(`  ${name}`, figures.map(show)));
  console.log(['', line(title, columns), ...lines].join('\n'));
}
