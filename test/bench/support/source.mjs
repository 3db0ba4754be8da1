import { join } from 'node:path';
import { runnerImport } from 'vite';
import { PROJECT } from '../../support/cli.mjs';

/** A module of the product, to be run in this thread beside a baseline. */
export async function loadSource(path) {
  const alias = { '@shared': join(PROJECT, 'src-shared'), '@main': join(PROJECT, 'src-main') };
  return (await runnerImport(join(PROJECT, path), { resolve: { alias } })).module;
}
