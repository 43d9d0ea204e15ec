// Paths are relative to the project's root, from which tools/lint.sh runs ESLint.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';

export default defineConfig(
  { ignores: ['build*/'] },
  js.configs.recommended,
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tools/**', 'tests/**'], languageOptions: { globals: globals.node } },
  // The tests and the measurements pass functions to the browser.
  {
    files: ['engine/web/**', 'tests/web/**', 'tools/web/**'],
    languageOptions: { globals: globals.browser },
  },
);
