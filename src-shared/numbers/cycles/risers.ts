import type { Image } from './images';
import type { Multisets } from './multisets';

/** The numbers that a digit sum makes larger. Both are decimal strings; `largest` is left out if there are none. */
export interface Risers {
  readonly count: string;
  readonly largest?: string;
}

function arrangementsOf(counts: Int32Array, base: number): number {
  let [ways, placed] = [1, 0];
  for (let digit = 0; digit < base; digit++) {
    for (let copy = 1; copy <= counts[digit]!; copy++) ways = (ways * ++placed) / copy;
  }
  return ways;
}

/** `undefined` where the numbers are too long to be exact as doubles. */
export function countRisers(multisets: Multisets, base: number, image: Image): Risers | undefined {
  const { size } = multisets;
  if (size * base ** size > Number.MAX_SAFE_INTEGER) return undefined;
  const ceiling = new Uint8Array(size);
  const left = new Int32Array(base + 1);
  let [count, largest] = [0, 0];

  function largestAfter(prefix: number, first: number): number {
    let value = prefix * base + first;
    for (let digit = base - 1; digit >= 0; digit--) {
      for (let copy = digit === first ? 1 : 0; copy < left[digit]!; copy++) value = value * base + digit;
    }
    return value;
  }

  // A smaller number follows the sum's digits for a while, and then has a lower one.
  multisets.forEach((counts) => {
    const length = size - counts[base]!;
    const sumLength = image(counts, ceiling);
    if (sumLength < length) return;
    left.set(counts);
    let ways = arrangementsOf(counts, base);
    for (let places = length, prefix = 0; places > 0 && ways > 0; places--) {
      const limit = sumLength > length ? base : ceiling[places - 1]!;
      for (let digit = places === length ? 1 : 0; digit < limit; digit++) {
        if (left[digit] === 0) continue;
        count += (ways * left[digit]!) / places;
        if ((prefix * base + digit + 1) * base ** (places - 1) > largest) {
          largest = Math.max(largest, largestAfter(prefix, digit));
        }
      }
      ways = limit === base || (limit === 0 && places === length) ? 0 : (ways * left[limit]!--) / places;
      prefix = prefix * base + limit;
    }
  });
  return { count: String(count), largest: count > 0 ? String(largest) : undefined };
}
