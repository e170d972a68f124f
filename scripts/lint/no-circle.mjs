import { findImports, importedFiles, moduleName } from './imports.mjs';

/** The shortest chain of imports from one file to another, or undefined. */
function findChain(from, to) {
  const chains = new Map([[from, [from]]]);
  // A Map's iterator also visits what is added on the way, so this is a breadth-first search.
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importedFiles(file)) {
      if (!chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
}

/** Reports each import that leads back to its own file, types and re-exports included. */
export const noCircle = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      for (const { target, loc } of findImports(filename, sourceCode.text)) {
        const chain = findChain(target, filename);
        if (!chain) continue;
        const circle = [filename, ...chain].map(moduleName).join(' → ');
        context.report({ loc, message: `Import circle: ${circle}. Move what they share below.` });
      }
    },
  }),
};
