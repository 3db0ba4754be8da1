import { range } from '../../arithmetic';
import type { Clock } from '../clock';

/** Consecutive values, each as often as the others. */
function isRun(values: readonly number[]): boolean {
  const rising = values.toSorted((a, b) => a - b);
  const copies = rising.lastIndexOf(rising[0]!) + 1;
  return (
    rising.length % copies === 0 &&
    rising.every((value, at) => value === rising[0]! + Math.floor(at / copies))
  );
}

/** The places, counted from 0, in each of the fewest equal piles into which the clock deals as runs. */
export function findSortedPiles(clock: Clock): number[][] | undefined {
  const hours = clock.length;
  return range(2, Math.floor(hours / 2))
    .filter((piles) => hours % piles === 0)
    .map((piles) =>
      range(0, piles - 1).map((pile) => range(0, hours / piles - 1).map((round) => pile + round * piles)),
    )
    .find((piles) => piles.every((places) => isRun(places.map((place) => clock[place]!))));
}
