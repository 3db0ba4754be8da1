import { MEGABYTE } from '@shared/searches/limits';
import { firstLines, type LineFormat, parseLines } from './lines';

/** Threads wait once this much is on its way out. */
const MOST_BYTES_QUEUED = 8 * MEGABYTE;

/** Somewhere that hits go. A slow `write` holds the search back. */
export interface Outlet {
  readonly format: LineFormat;
  write(lines: Uint8Array): Promise<void> | void;
}

export function firstHitOutlet<Hit>(take: (hit: Hit) => Promise<void> | void): Outlet {
  let taken = false;
  return {
    format: 'jsonl',
    write(lines) {
      if (taken) return;
      taken = true;
      return take(parseLines<Hit>(firstLines(lines, 1).lines)[0]!);
    },
  };
}

/**
 * Does writes and saves strictly in the order given, which is what keeps a checkpoint in step with its results.
 * After a failure it does nothing more.
 */
export class Conveyor {
  private tail: Promise<void> = Promise.resolve();
  private bytesQueued = 0;

  constructor(
    private readonly outlets: readonly Outlet[],
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** `lines` holds the same hits once for each outlet. Resolves when there is room for more. */
  send(lines: readonly Uint8Array[]): Promise<void> {
    const bytes = lines.reduce((total, { length }) => total + length, 0);
    if (bytes === 0) return Promise.resolve();
    this.bytesQueued += bytes;
    const sent = this.add(async () => {
      for (const [place, outlet] of this.outlets.entries()) await outlet.write(lines[place]!);
      this.bytesQueued -= bytes;
    });
    return this.bytesQueued > MOST_BYTES_QUEUED ? sent : Promise.resolve();
  }

  add(step: () => Promise<void> | void): Promise<void> {
    this.tail = this.tail.then(step);
    this.tail.catch(this.onFailure);
    return this.tail;
  }
}
