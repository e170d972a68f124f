import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const statOf = (path) => statSync(path, { throwIfNoEntry: false });

function resolveImport(from, specifier) {
  const base = join(dirname(from), specifier.replace(/\.[jt]sx?$/, ''));
  const candidates = [base, join(base, 'index')].flatMap((name) => [`${name}.ts`, `${name}.tsx`]);
  return candidates.find(statOf);
}

/** The path that a node imports, in any of the ways that one module can name another. */
function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
    return node.arguments[0];
  }
}

/** Each relative import in a module's text: the file that it names, and where it is written. */
export function findImports(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const imports = [];
  (function visit(node) {
    const specifier = specifierOf(node);
    const isRelative = specifier && ts.isStringLiteralLike(specifier) && specifier.text[0] === '.';
    const target = isRelative && resolveImport(file, specifier.text);
    if (target) {
      const { line, character } = source.getLineAndCharacterOfPosition(specifier.getStart(source));
      // `import { type A }` does not count: it still loads the module.
      const isTypeOnly = ts.isImportTypeNode(node) || (node.importClause ?? node).isTypeOnly;
      imports.push({ target, isTypeOnly, loc: { line: line + 1, column: character } });
    }
    ts.forEachChild(node, visit);
  })(source);
  return imports;
}

const known = new Map();

/** The files that a file on disk imports. An editor keeps the linter running, so edits are seen. */
export function importedFiles(file) {
  const changed = statOf(file)?.mtimeMs;
  if (changed === undefined) return [];
  if (known.get(file)?.changed !== changed) {
    const imports = findImports(file, readFileSync(file, 'utf8'));
    known.set(file, { changed, files: imports.map(({ target }) => target) });
  }
  return known.get(file).files;
}

/** A file's path under `src` with no extension, as in `core/frame/step-view`. */
export const moduleName = (file) =>
  file
    .replaceAll('\\', '/')
    .replace(/^.*\/src\//, '')
    .replace(/\.tsx?$/, '');
