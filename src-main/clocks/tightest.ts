import { range } from '@shared/arithmetic';
import type { Tightest, Tightness } from '@shared/clocks/api';
import { windowSums } from '@shared/clocks/clock';
import { reachableSums, whyImpossible } from '@shared/clocks/impossible';
import type { ClockQuery } from '@shared/clocks/query';
import type { SearchMode, Slice, Unit } from '../searches/kind';
import { ClockExplorer } from './explorer';

const SLICE_NODES = 2 ** 15;

/** One search, worked a slice at a time. */
class Attempt {
  private readonly explorer: ClockExplorer;
  private readonly pending: Unit[] = [[]];
  nodes = 0;

  constructor(query: ClockQuery, mode: SearchMode, memoryBytes: number) {
    this.explorer = new ClockExplorer(query, { mode, memoryBytes });
  }

  get finished(): boolean {
    return this.pending.length === 0;
  }

  advance(): Slice<number[]> {
    const slice = this.explorer.explore(this.pending.pop()!, SLICE_NODES);
    for (const { unit } of slice.rest.toReversed()) this.pending.push(unit);
    this.nodes += slice.nodes;
    return slice;
  }
}

/** Listing finds a clock sooner and counting rules all of them out sooner, so the two take turns. */
function anyClock(query: ClockQuery, memoryBytes: number): number[] | undefined {
  if (whyImpossible(query)) return undefined;
  const listing = new Attempt(query, 'find', memoryBytes / 8);
  let counting: Attempt | undefined = new Attempt(query, 'count', memoryBytes / 2);
  while (!listing.finished) {
    const [clock] = listing.advance().hits;
    if (clock) return clock;
    while (counting && counting.nodes < listing.nodes) {
      if (counting.advance().count > 0n) counting = undefined;
      else if (counting.finished) return undefined;
    }
  }
  return undefined;
}

/** The ranges of sums to try, as places in `sums`, from the tightest. */
function* rangesBy(by: Tightness, sums: readonly number[]): Generator<readonly number[]> {
  if (by === 'most') {
    for (const last of sums.keys()) yield sums.slice(0, last + 1);
    return;
  }
  const places = new Map(sums.map((sum, place) => [sum, place]));
  for (const spread of range(0, sums.at(-1)! - sums[0]!)) {
    for (const [first, least] of sums.entries()) {
      const last = places.get(least + spread);
      if (last !== undefined) yield sums.slice(first, last + 1);
    }
  }
}

export function findTightest(query: ClockQuery, by: Tightness, memoryBytes: number): Tightest {
  const reason = whyImpossible(query);
  if (reason) return { clock: null, reason };
  for (const sums of rangesBy(by, reachableSums(query))) {
    const clock = anyClock({ ...query, sums: { kind: 'list', sums } }, memoryBytes);
    if (!clock) continue;
    const found = windowSums(clock, query.window);
    return { least: Math.min(...found), most: Math.max(...found), clock };
  }
  return { clock: null, reason: 'No clock fits these rules.' };
}
