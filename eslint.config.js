import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const NODE = ['node:*'];
const ELECTRON = ['electron', 'electron/*'];
const SVELTE = ['svelte', 'svelte/*'];
const MAIN = ['@main/*', '**/src-main/**'];
const RENDERER = ['@renderer/*', '**/src-renderer/**'];

/** Imports run one way: renderer → shared ← main. A later row overrides an earlier one. */
const FORBIDDEN_IMPORTS = [
  ['src-shared/**', [...NODE, ...ELECTRON, ...SVELTE, ...MAIN, ...RENDERER]],
  ['src-renderer/**', [...NODE, ...ELECTRON, ...MAIN]],
  ['src-main/**', [...ELECTRON, ...SVELTE, ...RENDERER]],
  ['src-main/hosts/electron/**', [...SVELTE, ...RENDERER]],
];

export default defineConfig(
  { ignores: ['out', 'dist', 'test/fixtures'] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['src-shared/**/*.ts', 'src-main/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['src-renderer/**/*.{ts,svelte}'],
    ignores: ['src-renderer/app/webBridge.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'navigator', property: 'clipboard', message: 'Electron denies it: use bridge.copyText.' },
      ],
    },
  },
  FORBIDDEN_IMPORTS.map(([folder, group]) => ({
    files: [`${folder}/*.{ts,svelte}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ group, message: 'See docs/architecture.md.' }] }],
    },
  })),
  {
    files: ['assembly/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^[^.]|src-', message: 'Kernels import only from assembly/.' }] },
      ],
      // AssemblyScript reads integer literals as 64-bit integers, not as doubles.
      'no-loss-of-precision': 'off',
    },
  },
);
