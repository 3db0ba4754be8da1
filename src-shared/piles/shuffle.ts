import type { Move } from '../moves/move';
import { isPermutation, leastCommonMultiple, type Rearrangement } from '../moves/permutation';
import { movesText } from '../moves/vocabulary';
import { counted, grouped } from '../text/phrases';
import { headRules, type HeadRules } from './headRule';
import { MOST_CARDS_LISTED } from './limits';

/** Every cycle, one after another: places from 1, each cycle opening with its least place negated. */
export type CycleListing = Int32Array;

export interface Cycles {
  readonly listing: CycleListing;
  /** How many cycles there are of each length, shortest first. */
  readonly census: readonly (readonly [length: number, count: number])[];
}

/** What a sequence of moves does. Its size does not grow with the packet. */
export interface ShuffleSummary {
  readonly moves: string;
  readonly cards: number;
  /** Fewer than `cards` where some leave the packet. */
  readonly kept: number;
  /** Of the first `MOST_CARDS_LISTED` places. */
  readonly order: number[];
  /** In decimal. There is no period, and there are no cycles or rules, where cards leave. */
  readonly period: string | null;
  readonly census: Cycles['census'];
  /** Empty above `MOST_CARDS_LISTED` cards. */
  readonly cycles: number[][];
  readonly rules: HeadRules;
}

/** A typed array costs far more to make than a short plain one, and a shuffle can have millions of cycles. */
const LONGEST_PLAIN_CYCLE = 64;

function plainCopy(listing: CycleListing, start: number, end: number): number[] {
  const copy: number[] = [];
  for (let index = start; index < end; index++) copy.push(listing[index]!);
  return copy;
}

export function* eachCycle(listing: CycleListing): Generator<Int32Array | number[]> {
  for (let start = 0, end = 1; start < listing.length; start = end++) {
    while (end < listing.length && listing[end]! > 0) end++;
    const cycle =
      end - start > LONGEST_PLAIN_CYCLE ? listing.slice(start, end) : plainCopy(listing, start, end);
    cycle[0] = -cycle[0]!;
    yield cycle;
  }
}

export function summariseShuffle(
  moves: readonly Move[],
  effect: Rearrangement,
  cycles?: Cycles,
): ShuffleSummary {
  const listed = cycles && effect.size <= MOST_CARDS_LISTED ? [...eachCycle(cycles.listing)] : [];
  return {
    moves: movesText(moves),
    cards: effect.size,
    kept: effect.source.length,
    order: Array.from(effect.source.subarray(0, MOST_CARDS_LISTED), (from) => from + 1),
    period: cycles ? String(leastCommonMultiple(cycles.census.map(([length]) => length))) : null,
    census: cycles?.census ?? [],
    cycles: listed.map((cycle) => [...cycle]),
    rules: isPermutation(effect) ? headRules(effect) : {},
  };
}

export function describeShuffle({ cards, kept, period }: ShuffleSummary): string {
  if (period === null)
    return `The packet goes from ${counted(cards, 'card')} to ${grouped(kept)}, so it never returns to its order.`;
  if (period === '1') return `These moves leave the ${counted(cards, 'card')} in the same order.`;
  return `Done ${counted(period, 'time')}, these moves bring the ${counted(cards, 'card')} back to their order.`;
}

/** `2 cards stay put, 1 cycle of 2, 6 cycles of 8`. */
export function censusText(census: Cycles['census']): string {
  return census
    .map(([length, count]) =>
      length === 1
        ? `${counted(count, 'card stays', 'cards stay')} put`
        : `${counted(count, 'cycle')} of ${grouped(length)}`,
    )
    .join(', ');
}
