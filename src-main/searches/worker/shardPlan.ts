import { createHash } from 'node:crypto';
import type { Explorer, Portion } from '../kind';
import { totalShare, WHOLE, within } from '../portions';

/** Shares are only guesses, so shards come out even by each holding many small units. */
const UNITS_A_SHARD = 256;
const MOST_UNITS = 2 ** 17;

export interface Shard {
  /** Counted from 1. */
  readonly index: number;
  readonly of: number;
}

export interface ShardPlan {
  /** Of every unit and the shard that it goes to. Shards that agree on this cover the search exactly once. */
  readonly split: string;
  readonly portions: readonly Portion[];
}

/** Cuts the largest units first, and keeps them all in the order of the tree. */
function cutUp(explorer: Explorer<unknown>, wanted: number): Portion[] {
  const uncuttable = new Set<Portion>();
  let portions = [WHOLE];
  while (portions.length < wanted && uncuttable.size < portions.length) {
    const largest = portions.reduce(
      (most, one) => (uncuttable.has(one) ? most : Math.max(most, one.share)),
      0,
    );
    let size = portions.length;
    portions = portions.flatMap((portion) => {
      if (portion.share < largest / 2 || uncuttable.has(portion) || size > 4 * wanted) return portion;
      const parts = explorer.split(portion.unit);
      size += parts.length - 1;
      if (parts.length > 0) return within(portion, parts);
      uncuttable.add(portion);
      return portion;
    });
  }
  return portions;
}

/**
 * Neighbours in the tree cost alike, so each run of `of` units is dealt one to a shard. The deal starts at a
 * scattered place each time, lest a shard always get the same branch of every node.
 */
function ownerOf(place: number, of: number): number {
  const round = Math.floor(place / of);
  return ((place + (Math.imul(round * round, 0x9e3779b1) >>> 12)) % of) + 1;
}

export function planShard(explorer: Explorer<unknown>, { index, of }: Shard): ShardPlan {
  const all = cutUp(explorer, of === 1 ? 1 : Math.min(MOST_UNITS, of * UNITS_A_SHARD));
  const hash = createHash('sha256');
  all.forEach(({ unit }, place) => hash.update(`${ownerOf(place, of)}:${unit.join()};`));
  const own = all.filter((_, place) => ownerOf(place, of) === index);
  return {
    split: hash.digest('hex'),
    portions: within({ unit: [], share: 1 / totalShare(own) }, own).reverse(),
  };
}
