import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** A place in the folder where Deckwright keeps its own data. Nothing is created. */
export function homePath(...parts: string[]): string {
  const moved = process.env.DECKWRIGHT_HOME;
  return join(moved ? resolve(moved) : envPaths('deckwright', { suffix: '' }).data, ...parts);
}
