import { createReadStream } from 'node:fs';
import { withFile } from '@main/store/fileErrors';
import { InputError } from '@shared/errors';
import { counted, grouped } from '@shared/text/phrases';

const MEGABYTE = 1_000_000;

function describeSize(bytes: number): string {
  return bytes % MEGABYTE === 0 ? `${grouped(bytes / MEGABYTE)} MB` : counted(bytes, 'byte');
}

/** The bytes of a user's file, or of standard input for `-`. Reading stops as soon as there are too many. */
export function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const piped = path === '-';
  return withFile('read', piped ? 'standard input' : path, async () => {
    const source: AsyncIterable<Buffer> = piped ? process.stdin : createReadStream(path);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of source) {
      size += chunk.length;
      if (size > mostBytes) {
        const subject = piped ? 'The input' : `"${path}"`;
        throw new InputError(`${subject} is too large: the limit is ${describeSize(mostBytes)}.`);
      }
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}
