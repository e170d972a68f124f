import { findImports, moduleName } from './imports.mjs';

/** The folders and single modules of `src`. Each may import those before it, but for `ONLY`. */
const ORDER = [
  ...['math', 'contract', 'orbit'],
  ...['core/state', 'core/input', 'core/frame', 'core/bind', 'core/handle', 'core/systems'],
  ...['core/api', 'parts', 'dom', 'core/index', 'react', 'index', 'debug', 'drei', 'testing'],
];

const ENTRIES = ['index', 'core/index', 'debug/index', 'drei/index', 'testing/index'];

/** These are written as a user could have written them, so they see less. */
const ONLY = {
  parts: ['math', 'contract', 'orbit', 'core/api'],
  drei: ENTRIES,
  testing: ENTRIES,
};

const isIn = (module, place) => module === place || module.startsWith(`${place}/`);
const layerOf = (module) => ORDER.find((layer) => isIn(module, layer));

/** Why a layer may not import a module, or undefined if it may. */
function findFault(layer, module, isTypeOnly) {
  if (isIn(module, layer)) return;
  const allowed = ONLY[layer] ?? ORDER.slice(0, ORDER.indexOf(layer));
  if (!allowed.some((place) => isIn(module, place))) {
    return `${layer} may not import ${module}. It may import: ${allowed.join(', ') || 'itself'}.`;
  }
  // The contract's other modules load Koota, which the solver runs without.
  if (layer === 'orbit' && isIn(module, 'contract') && module !== 'contract/check' && !isTypeOnly) {
    return `orbit may take values from contract/check alone. Use \`import type\` for ${module}.`;
  }
}

/** Holds each file of `src` to the layer table. */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      const layer = layerOf(moduleName(filename));
      if (!layer) {
        const message = `This file is in no layer. Move it to one of: ${ORDER.join(', ')}.`;
        return context.report({ loc: { line: 1, column: 0 }, message });
      }
      for (const { target, isTypeOnly, loc } of findImports(filename, sourceCode.text)) {
        const message = findFault(layer, moduleName(target), isTypeOnly);
        if (message) context.report({ loc, message });
      }
    },
  }),
};
