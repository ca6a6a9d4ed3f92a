import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PURE = 'The engine has no page, no clock and no randomness of its own: pass it in.';

export default defineConfig(
  { ignores: ['dist', 'dist-server', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  { ignores: ['src/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,scripts}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked, lit.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Lit awaits nothing, but an asynchronous `firstUpdated` is its usual place to load data.
      '@typescript-eslint/no-misused-promises': [
        'error',
        { checksVoidReturn: { inheritedMethods: false } },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded source.' },
      ],
    },
  },
  {
    files: ['src/{rules,game,fleet,computer}/**'],
    ignores: ['src/computer/worker.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...Object.keys(globals.browser), 'Date', 'globalThis'].map((name) => ({
          name,
          message: PURE,
        })),
      ],
    },
  },
  // Chai's assertions are property reads.
  { files: ['test/components/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
