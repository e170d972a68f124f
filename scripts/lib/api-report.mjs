import { join, resolve } from 'node:path';
import ts from 'typescript';
import { entries, root } from './paths.mjs';

export const REPORT_FILE = join(root, 'docs/api-report.txt');

/** The report as it was released. Nothing rewrites it, and no line of it may go. */
export const RELEASED_REPORT_FILE = join(root, 'test/package/fixtures/api-report-0.1.0.txt');

const HEADER = `// The public API, read from the built declarations. \`npm run api\` rewrites this file.
// Each line is a promise: a change that removes or narrows one breaks users.`;

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const byName = ([a], [b]) => (a < b ? -1 : Number(a > b));
const isPrivate = (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

/** A declaration as text that does not depend on its comments, its file or its private members. */
function print(node) {
  const textOf = (part) =>
    printer
      .printNode(ts.EmitHint.Unspecified, part, node.getSourceFile())
      // The printer gives each element of a tuple a line.
      .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replace(/,\n */g, ', ');
  let text = textOf(statementOf(node));
  if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
    const members = node.members.filter((member) => !isPrivate(member));
    const lines = members.map((member) => {
      const tag = ts.getJSDocTags(member).find(({ tagName }) => tagName.text === 'default');
      const line = textOf(member) + (tag ? ` // default ${tag.comment}` : '');
      return line.replace(/^/gm, '    ');
    });
    text = [text.match(/^[^]*?\{$/m)[0], ...lines, '}'].join('\n');
  }
  return text.replace(/^(export )?(declare )?/, '').replace(/import\("[^"]*"\)\./g, '');
}

/** Describes each entry of the declarations in `dist`, and every type that an export leads to. */
export function describeApi(dist) {
  const fileOf = (module) => join(dist, `${module}.d.ts`);
  const program = ts.createProgram(Object.values(entries).map(fileOf), {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });
  const checker = program.getTypeChecker();
  const original = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = (node) =>
    resolve(node.getSourceFile().fileName).startsWith(dist) &&
    ts.isSourceFile(statementOf(node).parent ?? node) &&
    !ts.isSourceFile(node);

  const exported = new Set();
  const reached = new Set();
  function follow(node) {
    if (ts.isClassElement(node) && isPrivate(node)) return;
    const found = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = found && original(found);
    if (symbol && !reached.has(symbol) && symbol.declarations?.some(isOurs)) {
      reached.add(symbol);
      symbol.declarations.forEach(follow);
    }
    ts.forEachChild(node, follow);
  }

  const lists = Object.entries(entries).map(([entry, module]) => {
    const moduleSymbol = checker.getSymbolAtLocation(program.getSourceFile(fileOf(module)));
    const names = checker.getExportsOfModule(moduleSymbol).map((alias) => {
      const symbol = original(alias);
      exported.add(symbol);
      symbol.declarations.forEach(follow);
      const isTypeOnly = alias.declarations.some(ts.isTypeOnlyImportOrExportDeclaration);
      const kind = isTypeOnly || !(symbol.flags & ts.SymbolFlags.Value) ? 'type ' : '';
      const rename = symbol.name === alias.name ? '' : `${symbol.name} as `;
      return [alias.name, `    ${kind}${rename}${alias.name},`];
    });
    return [`'${entry}' exports {`, ...names.sort(byName).map(([, line]) => line), '}'].join('\n');
  });

  const describe = (symbols) =>
    symbols
      .map((symbol) => symbol.declarations.map(print).join('\n'))
      .map((text, index) => [`${symbols[index].name} ${text}`, text])
      .sort(byName)
      .map(([, text]) => text);
  const sections = [
    HEADER,
    ...lists,
    '// ---- The exports',
    ...describe([...exported]),
    '// ---- Types that the exports use, but that cannot be imported by name',
    ...describe([...reached].filter((symbol) => !exported.has(symbol))),
  ];
  return `${sections.join('\n\n')}\n`;
}
