import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the whole run one scratch folder, and keeps every test away from the user's own data. */
export default function setup() {
  const scratch = mkdtempSync(join(tmpdir(), 'deckwright-'));
  process.env.DECKWRIGHT_TEST_SCRATCH = scratch;
  process.env.DECKWRIGHT_HOME = join(scratch, 'home');
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
