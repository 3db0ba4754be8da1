import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wholeLines } from '../lines';
import { beginsAsMarked, type Mark, readBytes } from '../resultFile';
import { damaged, FILES } from './record';

export async function verifyResults(folder: string, mark: Mark, signal?: AbortSignal): Promise<void> {
  const path = join(folder, FILES.results);
  if (mark.bytes === 0) return;
  if (!existsSync(path) || !(await beginsAsMarked(path, mark, signal))) throw damaged(folder, FILES.results);
}

/** All the saved hits, once they are known to be as they were written. */
export async function* readVerified(
  folder: string,
  mark: Mark,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  await verifyResults(folder, mark, signal);
  yield* readResults(folder, mark.bytes);
}

/** The saved hits as JSON Lines, between two offsets at which lines begin. */
export function readResults(folder: string, end: number, start = 0): AsyncIterable<Uint8Array> {
  return wholeLines(readBytes(join(folder, FILES.results), start, end));
}
