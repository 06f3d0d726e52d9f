import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Top to bottom: a layer may import only the layers below it.
const layers = [
  'src/cli',
  'src/sandbox',
  'src/server',
  'resolvers',
  'schema',
  'src/subscriptions',
  'src/operations',
  'src/problems',
  'src/view',
  'src/access',
  'src/sources',
  'src/families',
  'src/store',
  'src/kube',
  'src/base',
];

const source = ['src/**/*.ts', 'schema/**/*.ts', 'resolvers/**/*.ts', 'console/**/*.{ts,tsx}'];

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '**/generated/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: source,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            ...layers.slice(1).map((layer, above) => ({
              target: layer,
              from: layers.slice(0, above + 1),
              message: 'Imports point down the list of layers in eslint.config.js.',
            })),
            {
              target: 'resolvers',
              from: 'src/store/store.ts',
              message: 'Resolvers read through the view, which checks permissions.',
            },
            {
              target: 'console',
              from: ['src', 'schema', 'resolvers'],
              message: 'The console is a client like any other: it uses only the public API.',
            },
          ],
        },
      ],
    },
  },
  { files: ['console/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
);
