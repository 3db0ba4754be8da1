import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { aliases } from './aliases.config.ts';
import { cardArt } from './build/scripts/cardArt.ts';
import { BUNDLED_LIST } from './build/scripts/notices.mjs';

const resolve = { alias: aliases };
const license = { fileName: BUNDLED_LIST };

// Advice on slow plugins would only puzzle someone who has typed `npm start`.
const checks = { bundlerTimings: false };

export default defineConfig({
  main: {
    resolve,
    plugins: [cardArt()],
    build: {
      // The command line runs this same bundle on plain Node 20.
      target: 'node20',
      license,
      rolldownOptions: {
        checks,
        input: {
          electron: 'src-main/hosts/electron/main.ts',
          cli: 'src-main/hosts/cli/main.ts',
          worker: 'src-main/engine/worker.ts',
        },
        output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'chunks/[name]-[hash].cjs' },
      },
    },
  },
  preload: {
    resolve,
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        checks,
        input: { preload: 'src-main/hosts/electron/preload.ts' },
        // A sandboxed preload must be one CommonJS file.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve,
    plugins: [svelte({ configFile: false }), cardArt()],
    build: {
      minify: true,
      license,
      // The page comes from the same computer, where a large script costs little.
      chunkSizeWarningLimit: 2000,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: { checks, input: 'src-renderer/index.html' },
    },
  },
});
