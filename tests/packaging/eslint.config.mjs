import js from '@eslint/js';

// Undefined names are left to the type check, which knows the DOM's and Node's.
export default [
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', {code: 100}],
      'no-undef': 'off',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {files: ['**/*.js'], languageOptions: {sourceType: 'script'}},
];
