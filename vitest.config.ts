import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { aliases } from './aliases.config.ts';
import { cardArt } from './build/scripts/cardArt.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false }), cardArt()],
  resolve: { alias: aliases },
  test: {
    include: ['test/**/*.test.{ts,js}'],
    globalSetup: ['test/support/setup.mjs'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
