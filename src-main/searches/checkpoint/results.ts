import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wholeLines } from '../lines';
import { beginsAsMarked, readBytes } from '../resultFile';
import { type Checkpoint, damaged, FILES } from './record';

export async function verifyResults({ folder, record }: Checkpoint, signal?: AbortSignal): Promise<void> {
  const path = join(folder, FILES.results);
  if (record.results.bytes === 0) return;
  if (!existsSync(path) || !(await beginsAsMarked(path, record.results, signal)))
    throw damaged(folder, FILES.results);
}

/** The saved hits as JSON Lines, between two offsets at which lines begin. */
export function readResults(folder: string, end: number, start = 0): AsyncIterable<Uint8Array> {
  return wholeLines(readBytes(join(folder, FILES.results), start, end));
}
