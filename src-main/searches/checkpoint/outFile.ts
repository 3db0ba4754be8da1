import { stat } from 'node:fs/promises';
import { InputError } from '@shared/errors';
import { beginsAsMarked, formatOfFile, type Mark } from '../resultFile';
import type { Checkpoint } from './record';

/**
 * How much of the user's own copy of the results can be kept; `undefined` if it must be written afresh.
 * The file is known by its content, not by its name, so a search can move to another folder or machine.
 */
export async function verifyOutFile(
  path: string,
  { folder, record: { out } }: Checkpoint,
  signal?: AbortSignal,
): Promise<Mark | undefined> {
  const size = (await stat(path).catch(() => undefined))?.size;
  if (!out || size === undefined) return undefined;
  const fits = out.format === formatOfFile(path) && (!out.closed || size === out.bytes);
  if (fits && (await beginsAsMarked(path, out, signal))) return { bytes: out.bytes, crc: out.crc };
  throw new InputError(
    `"${path}" has changed since the checkpoint in "${folder}" was saved. ` +
      'Move or delete it, and the same command will write it afresh.',
  );
}
