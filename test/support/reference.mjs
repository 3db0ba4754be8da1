import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './cli.mjs';
import { testNeeding } from './needs.mjs';

export function referencePath(...parts) {
  return join(PROJECT, '..', 'shared', 'reference', ...parts);
}

const present = existsSync(referencePath());

/** `test`, for tests that need the reference results. */
export const referenceTest = testNeeding(present, 'the reference results are not at ../shared/reference', {
  installable: false,
});

/** A reference file, parsed if it is JSON; `undefined` when there is no reference folder. */
export function readReference(name) {
  if (!present) return undefined;
  const text = readFileSync(referencePath(name), 'utf8');
  return name.endsWith('.json') ? JSON.parse(text) : text;
}
