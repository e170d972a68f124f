import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/lint/layers.mjs';
import { noCircle } from './scripts/lint/no-circle.mjs';

const REACT_PACKAGES = '^(react|react-dom|@react-three/.*|koota/react|zustand(/react.*)?)$';
const DOM_GLOBALS = [
  ...['window', 'self', 'document', 'navigator', 'location', 'localStorage', 'matchMedia'],
  ...['getComputedStyle', 'requestAnimationFrame', 'cancelAnimationFrame', 'devicePixelRatio'],
  ...['addEventListener', 'removeEventListener', 'ResizeObserver', 'Node', 'Element'],
  ...['HTMLElement', 'HTMLCanvasElement', 'PointerEvent', 'WheelEvent', 'KeyboardEvent'],
];

const NO_SELF = {
  regex: '^koota-camera(/|$)',
  message: 'Use a relative import inside the package.',
};
const NO_DREI = { regex: '^@react-three/drei', message: 'Only debug and drei may use drei.' };
const NO_REACT = { regex: REACT_PACKAGES, message: 'This layer runs without React.' };
const NO_KOOTA = { regex: '^koota(/|$)', message: 'This layer runs without Koota.' };
const NO_DOM = DOM_GLOBALS.map((name) => ({ name, message: 'This layer runs without a DOM.' }));

/** What some files of `src` may not use. A later call for the same file replaces an earlier one. */
const forbid = (files, packages, globals = []) => ({
  files: [`src/${files}.{ts,tsx}`],
  rules: {
    'no-restricted-imports': ['error', { patterns: [NO_SELF, ...packages] }],
    'no-restricted-globals': globals.length > 0 ? ['error', ...globals] : 'off',
  },
});

const structure = {
  files: ['src/**/*.{ts,tsx}'],
  plugins: { local: { rules: { layers, 'no-circle': noCircle } } },
  rules: { 'local/layers': 'error', 'local/no-circle': 'error' },
};

export default [
  { ignores: ['dist', 'storybook-static'] },
  ...tseslint.configs.recommended,
  {
    plugins: { 'react-hooks': reactHooks },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-debugger': 'error',
      'prefer-const': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      '@typescript-eslint/no-empty-object-type': [
        'error',
        { allowInterfaces: 'with-single-extends' },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  structure,
  forbid('**/*', [NO_DREI]),
  forbid('{debug,drei}/**/*', []),
  forbid('{math,orbit}/**/*', [NO_REACT, NO_KOOTA], NO_DOM),
  forbid('{contract,core,parts}/**/*', [NO_REACT], NO_DOM),
  // The entry `koota-camera/core` gathers all that needs no React, the DOM listeners included.
  forbid('{dom/**/*,core/index}', [NO_REACT]),
  {
    files: ['test/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name=/^(it|test|describe)$/][property.name=/^(only|skip|skipIf|todo)$/]',
          message: 'Every test runs, every time.',
        },
      ],
    },
  },
];
