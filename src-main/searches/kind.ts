import type { SearchType } from '@shared/searches/searchType';

/**
 * A part of a search: a prefix of its choice path. Checkpoints store units, so what a unit means is fixed for
 * good, however a later kernel searches below it.
 */
export type Unit = readonly number[];

export interface Portion {
  readonly unit: Unit;
  /** A guess at this unit's share of the work that it was split from. Above 0; the shares add to at most 1. */
  readonly share: number;
}

/** One bounded piece of work. Between them, `count` and `rest` account for the whole unit exactly once. */
export interface Slice<Hit> {
  readonly count: bigint;
  /** Empty when only counting; otherwise `count` of them. */
  readonly hits: readonly Hit[];
  readonly nodes: number;
  /** What is still to do. Empty when the unit is finished. */
  readonly rest: readonly Portion[];
}

export type SearchMode = 'count' | 'find';

export interface ExplorerOptions {
  readonly mode: SearchMode;
  /** All that this thread's tables may take. */
  readonly memoryBytes: number;
}

/** Lives on one thread. It may keep tables between calls, but no answer depends on what came before. */
export interface Explorer<Hit> {
  /** Works for about `budget` nodes, a node costing some nanoseconds, and always gets somewhere. */
  explore(unit: Unit, budget: number): Slice<Hit>;
  /** The unit cut one level finer, with nothing left out; empty if it cannot be cut. Depends on the query alone. */
  split(unit: Unit): readonly Portion[];
}

/** A kind of search. The runner gives every kind threads, progress, pause, checkpoints and shards. */
export interface SearchKind<Query, Hit> {
  readonly type: SearchType<Query, Hit>;
  /** The whole search is the empty unit. */
  open(query: Query, options: ExplorerOptions): Explorer<Hit>;
}
