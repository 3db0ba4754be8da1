import { range } from '@shared/arithmetic';
import { DECK, type Face } from '@shared/cards/card';
import type { Spot } from '@shared/words/mnemonic';

export const MOST_CARDS_ON_TABLE = 240;

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Any different cards will do. When one deck is too few, they are numbered. */
export function freshFaces(count: number): Face[] {
  return shuffled<Face>(count <= DECK.length ? DECK : range(1, count)).slice(0, count);
}

export function sameSpot(a: Spot, b: Spot): boolean {
  return a.row === b.row && a.column === b.column;
}

export function hasSpot(spots: readonly Spot[], spot: Spot): boolean {
  return spots.some((other) => sameSpot(other, spot));
}

/** A list with `item` taken out, or else put in. */
export function toggled<Item>(
  items: readonly Item[],
  item: Item,
  same: (a: Item, b: Item) => boolean,
): Item[] {
  const others = items.filter((other) => !same(other, item));
  return others.length < items.length ? others : [...items, item];
}
