import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', {code: 100}],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  // The page's scripts share one scope, so their names are left to the type check.
  {files: ['**/*.js'], languageOptions: {sourceType: 'script'}, rules: {'no-undef': 'off'}},
  {files: ['**/*.mjs'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
