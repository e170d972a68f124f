const UNNAMED_HEADING = '// ---- Types that the exports use';

/** Each line after the members that enclose it, so that equal lines in two members differ. */
function qualify(lines) {
  const parents = [];
  return lines.map((line) => {
    const depth = line.search(/\S/) / 4;
    const text = line.trim();
    // A closing line belongs to the member that it closes.
    const path = parents.slice(1, /^[}\])]/.test(text) ? depth + 1 : depth);
    if (text.endsWith('{')) parents[depth] = text;
    return [...path, text].join(' ');
  });
}

/** The entries' lists of exports, and the declarations, of a report. */
function parse(report) {
  const blocks = report.replaceAll('\r\n', '\n').trim().split('\n\n');
  const unnamedFrom = blocks.findIndex((block) => block.startsWith(UNNAMED_HEADING));
  return blocks.flatMap((block, index) => {
    if (block.startsWith('//')) return [];
    const [, entry, name] = block.match(/^(?:('.*')|(?:abstract )?\w+ ([\w$]+))/);
    const isExported = unnamedFrom < 0 || index < unnamedFrom;
    return { name: entry ?? name, isExported, lines: qualify(block.split('\n')) };
  });
}

/** The lines of `before` that `after` lacks. A line that was there twice must be there twice. */
function subtract(before, after) {
  const left = [...after];
  return before.filter((line) => {
    const index = left.indexOf(line);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/**
 * Each line of a released API report that is gone from the same declaration in the current one.
 * @param {string} released
 * @param {string} current
 * @returns {string[]}
 */
export function findLostLines(released, current) {
  const declarations = parse(current);
  return parse(released).flatMap(({ name, isExported, lines }) => {
    // Types that are not exported can share a name, and cannot stand in for an export.
    const [lost = lines] = declarations
      .filter((other) => other.name === name && (other.isExported || !isExported))
      .map((other) => subtract(lines, other.lines))
      .sort((a, b) => a.length - b.length);
    return lost.map((line) => `${name}: ${line}`);
  });
}
