import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Threads cannot start from inside an archive, so the package keeps their files beside it. */
export function unpacked(path: string): string {
  return path.replace(/([\\/]app\.asar)(?=[\\/]|$)/, '$1.unpacked');
}

/** The same search serves the sources under test, the bundle, an installed package and `app.asar`. */
function findOutputFolder(from: string): string {
  if (existsSync(join(from, 'out', 'main'))) return join(from, 'out');
  if (dirname(from) === from) throw new Error('Deckwright has not been built: run "npm run build".');
  return findOutputFolder(dirname(from));
}

/** A file that `npm run build` wrote, such as `builtFile('wasm', 'clocks.wasm')`. */
export function builtFile(...parts: string[]): string {
  return join(findOutputFolder(import.meta.dirname), ...parts);
}
