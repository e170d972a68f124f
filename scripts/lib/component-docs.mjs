import { join } from 'node:path';
import ts from 'typescript';
import { entries, root } from './paths.mjs';

/** A default that takes words ends a prop's description, in place of a `@default` tag. */
const DEFAULT_IN_WORDS = /^(.*)\sDefault:? (.*)\.$/s;

/** A `@default` that is not code. */
const WORDS = /^(none$|[a-z]+ )/;

const isOurs = (symbol) =>
  symbol.declarations?.some((node) => !node.getSourceFile().fileName.includes('node_modules'));
/** The drop-in controls' methods are props by their type, though not by their use. */
const isMethod = (node) =>
  ts.isMethodDeclaration(node) || (node.initializer && ts.isArrowFunction(node.initializer));
const textOf = (parts) => ts.displayPartsToString(parts).trim();
const tagOf = (tags, name) => textOf(tags.find((tag) => tag.name === name)?.text);

/** The type as the source writes it, unless that hides a short list of choices behind a name. */
function typeOf(checker, prop) {
  const type = checker.getNonNullableType(checker.getTypeOfSymbol(prop));
  const choices = type.isUnion() ? type.types : [];
  if (choices.length > 0 && choices.every((choice) => choice.isStringLiteral())) {
    return choices.map(({ value }) => `'${value}'`).join(' | ');
  }
  const written = prop.declarations[0].type?.getText() ?? checker.typeToString(type);
  if (written === 'Vector3') return '[x, y, z] | Vector3';
  return written
    .replace(/\s+/g, ' ')
    .replace(/ \| (undefined|null)$/, '')
    .replace(/^\((\(.*=>.*)\)$/, '$1');
}

function readProp(checker, prop) {
  const text = textOf(prop.getDocumentationComment(checker));
  const [, description = text, inWords = ''] = text.match(DEFAULT_IN_WORDS) ?? [];
  const tagged = tagOf(prop.getJsDocTags(checker), 'default');
  return {
    name: prop.name,
    type: typeOf(checker, prop),
    description,
    fallback: tagged && !WORDS.test(tagged) ? `\`${tagged}\`` : tagged || inWords,
    isRequired: !(prop.flags & ts.SymbolFlags.Optional),
  };
}

function readComponent(checker, symbol, entry) {
  const signatures = checker.getTypeOfSymbol(symbol).getCallSignatures();
  const tags = signatures[0].getJsDocTags();
  const [parameter] = signatures.at(-1).parameters;
  const props = parameter ? checker.getTypeOfSymbol(parameter).getProperties() : [];
  return {
    name: symbol.name,
    entry,
    purpose: textOf(signatures[0].getDocumentationComment(checker)),
    nesting: tagOf(tags, 'remarks'),
    sample: tagOf(tags, 'example'),
    props: props
      .filter((prop) => isOurs(prop) && !prop.declarations.some(isMethod))
      .map((prop) => readProp(checker, prop)),
  };
}

/**
 * Every component of every entry, from its TSDoc: the summary is what it is for, `@remarks` where
 * it nests, and `@example` a sample in Markdown.
 */
export function readComponents() {
  const files = Object.entries(entries).map(([entry, module]) => ({
    entry,
    file: join(root, `src/${module}.ts`),
  }));
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const program = ts.createProgram(
    files.map(({ file }) => file),
    options
  );
  const checker = program.getTypeChecker();
  const isComponent = ({ name, flags }) => /^[A-Z]/.test(name) && flags & ts.SymbolFlags.Function;
  return files.flatMap(({ entry, file }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((symbol) =>
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol
      )
      .filter(isComponent)
      .map((symbol) => readComponent(checker, symbol, entry))
  );
}
