// Importing this first gives a test file the real runner and real threads, with the kinds and tasks of this folder.
import { join } from 'node:path';
import { vi } from 'vitest';
import { aliases } from '../../../../aliases.config.ts';
import { temporaryFolder } from '../../../support/cli.mjs';

vi.mock('@main/searches/registry', () => import('./kinds'));

vi.mock('@main/engine/paths', async () => {
  const { build } = await import('vite');
  const outDir = temporaryFolder();
  const here = (name) => join(import.meta.dirname, name);
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { ...aliases, '../registry': here('kinds.js') } },
    ssr: { noExternal: true },
    build: {
      ssr: here('worker.js'),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'worker.cjs' } },
    },
  });
  return { unpacked: (path) => path, builtFile: () => join(outDir, 'worker.cjs') };
});

export * from './kinds';
export { tasks } from './tasks';

/** What `multiples` must find, by a plain loop. */
export function expectedMultiples({ length, step }) {
  const rows = [];
  for (let number = 0; number < 10 ** length; number += step) rows.push([number, -1]);
  return rows;
}

export const inOrder = (rows) => rows.toSorted((a, b) => a[0] - b[0]);

/** Options that stop a search as soon as `when` holds of its progress. */
export function stopping(when) {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    onProgress: (progress) => when(progress) && controller.abort(new Error('Stopped.')),
  };
}
