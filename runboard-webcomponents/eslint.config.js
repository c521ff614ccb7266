import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['target', 'dist', 'storybook', 'src/generated'] },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      // Lit calls a template's listeners with the element as `this`.
      '@typescript-eslint/unbound-method': 'off',
      'no-restricted-imports': [
        'error',
        { name: 'lit/directives/style-map.js', message: 'It breaks a strict CSP. Bind the .style property.' },
        {
          name: 'lit/decorators.js',
          importNames: ['customElement'],
          message: 'It throws on a second load. Use elements/shared/define.',
        },
        { name: 'lit/directives/unsafe-html.js', message: "Users' text stays text." },
      ],
    },
  },
  {
    files: ['src/{model,view,elements}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'EventSource', 'location', 'history', 'localStorage', 'sessionStorage'].map((name) => ({
          name,
          message: 'This code also runs with no server, in other pages. Go through the RunSource.',
        })),
      ],
    },
  },
);
