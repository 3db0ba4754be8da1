import { InputError } from '@shared/errors';
import type { LiveSnapshot } from '@shared/searches/api';
import { NO_PROGRESS } from '@shared/searches/progress';
import type { Resources } from '@shared/searches/resources';
import type { SearchType } from '@shared/searches/searchType';
import { HitIndex } from './hitIndex';
import { firstLines } from './lines';
import type { Outlet } from './outlets';
import { runSearch } from './runSearch';

/** A page releases its hits itself, unless it is closed first. Beyond this many, the least lately used go. */
const MOST_KEPT = 24;

/** The hits of one live search, in memory as JSON Lines. */
export class Listing {
  readonly pieces: Uint8Array[] = [];
  listed = 0;
  private readonly index = new HitIndex();

  constructor(readonly type: SearchType<unknown, unknown>) {}

  add(lines: Uint8Array): void {
    this.pieces.push(lines);
    this.listed += firstLines(lines, Infinity).count;
  }

  page(start: number, count: number): Promise<unknown[]> {
    const from = (offset: number) => this.pieces.filter(({ length }) => (offset -= length) < 0);
    return this.index.page(from, start, count);
  }
}

export class Listings {
  private readonly kept = new Map<string, Listing>();

  keep(id: string, listing: Listing): Listing {
    this.kept.delete(id);
    this.kept.set(id, listing);
    const [oldest] = this.kept.keys();
    if (this.kept.size > MOST_KEPT) this.release(oldest!);
    return listing;
  }

  get(id: string): Listing {
    const listing = this.kept.get(id);
    if (!listing) throw new InputError('These results are no longer kept. Run the search again.');
    return this.keep(id, listing);
  }

  release(id: string): void {
    this.kept.delete(id);
  }
}

interface LiveOrder extends Resources {
  readonly id: string;
  readonly query: unknown;
  readonly list: number;
}

/** Lists up to `list` hits and, if there are more, starts again to count them, which is far quicker. */
export async function listThenCount(
  listing: Listing,
  { id, query, list, threads, memory }: LiveOrder,
  signal: AbortSignal,
  publish: (snapshot: LiveSnapshot) => void,
): Promise<LiveSnapshot> {
  let progress = NO_PROGRESS;
  const snapshot = (phase: LiveSnapshot['phase']) => ({ id, phase, listed: listing.listed, progress });
  const outlet: Outlet = {
    format: 'jsonl',
    write(lines) {
      const first = listing.listed === 0;
      listing.add(lines);
      if (first) publish(snapshot('listing'));
    },
  };
  const pass = (phase: 'listing' | 'counting') =>
    runSearch(listing.type, query, {
      ...(phase === 'listing' ? { mode: 'find', limit: list, firstOfAll: true, outlet } : { mode: 'count' }),
      threads,
      memory,
      signal,
      onProgress(latest) {
        progress = latest;
        publish(snapshot(phase));
      },
    });
  const listed = list > 0 ? await pass('listing') : undefined;
  const counted = listed?.complete ? undefined : await pass('counting');
  const seconds = (listed?.seconds ?? 0) + (counted?.seconds ?? 0);
  progress = { count: String((counted ?? listed)!.count), fraction: 1, seconds, rate: progress.rate };
  return snapshot('done');
}
