import reactHooks from 'eslint-plugin-react-hooks';
import tseslint from 'typescript-eslint';

/** A layer may import only from those after it. */
const LAYERS = ['debug', 'react', 'dom', 'core', 'math'];

const REACT_PACKAGES = '^(react|react-dom|@react-three/.*|koota/react|zustand(/react.*)?)$';
const DOM_GLOBALS = [
  ...['window', 'self', 'document', 'navigator', 'location', 'localStorage', 'matchMedia'],
  ...['getComputedStyle', 'requestAnimationFrame', 'cancelAnimationFrame', 'devicePixelRatio'],
  ...['addEventListener', 'removeEventListener', 'ResizeObserver', 'Node', 'Element'],
  ...['HTMLElement', 'HTMLCanvasElement', 'PointerEvent', 'WheelEvent', 'KeyboardEvent'],
];

function layerRules(layer, index) {
  const above = LAYERS.slice(0, index);
  const isBelow = (other) => index > LAYERS.indexOf(other);
  const patterns = [
    { regex: '^koota-camera(/|$)', message: 'Use a relative import inside the package.' },
    above.length > 0 && {
      regex: `^(\\.\\./)+(${above.join('|')})(/|$)`,
      message: `Imports go one way: ${LAYERS.join(' → ')}.`,
    },
    isBelow('debug') && { regex: '^@react-three/drei', message: 'Only debug may use drei.' },
    isBelow('react') && { regex: REACT_PACKAGES, message: `${layer} runs without React.` },
    isBelow('core') && { regex: '^koota$', message: 'math holds pure functions only.' },
  ].filter(Boolean);
  const globals = DOM_GLOBALS.map((name) => ({ name, message: `${layer} runs without a DOM.` }));
  return {
    files: [`src/${layer}/**/*.{ts,tsx}`],
    // The entry `koota-camera/core` gathers all that needs no React, the DOM listeners included.
    ignores: ['src/core/index.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': isBelow('dom') ? ['error', ...globals] : 'off',
    },
  };
}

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
  ...LAYERS.map(layerRules),
  { ...layerRules('dom', LAYERS.indexOf('dom')), files: ['src/core/index.ts'], ignores: [] },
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
