import { range } from '../../arithmetic';

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(0, Math.ceil(items.length / size) - 1).map((row) => items.slice(row * size, (row + 1) * size));
}
