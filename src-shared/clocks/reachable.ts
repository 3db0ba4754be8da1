import { gcd, range, sum } from '../arithmetic';
import { type ClockQuery, copiesOfEach } from './query';
import { allowsSum } from './sumRule';

/** The least and the greatest total that `count` cards can have. */
export function totalsOf(query: ClockQuery, count: number): { least: number; most: number } {
  const rise = sum(range(0, count - 1).map((card) => Math.floor(card / copiesOfEach(query))));
  return { least: count * query.values.least + rise, most: count * query.values.most - rise };
}

/** The sums, rising, that the rule allows and that a window of these values can reach. */
export function reachableSums(query: ClockQuery): number[] {
  const { least, most } = totalsOf(query, query.window);
  const { sums } = query;
  if (sums.kind === 'range') return range(Math.max(least, sums.least), Math.min(most, sums.most));
  return sums.kind === 'list'
    ? [...new Set(sums.sums)].filter((total) => total >= least && total <= most).sort((a, b) => a - b)
    : range(least, most).filter((total) => allowsSum(sums, total));
}

/** The greatest number that divides the difference of any two sums; 0 for a single sum. */
export function stepOf(sums: readonly number[]): number {
  return sums.reduce((divisor, total) => gcd(divisor, total - sums[0]!), 0);
}
