import type { SearchType } from '../searches/searchType';
import { counted } from '../text/phrases';
import { whyImpossible } from './impossible';
import { type ClockQuery, clockQuerySchema } from './query';
import { describeSumRule } from './sumRule';

function describe(query: ClockQuery): string {
  const { hours, window, sums, values, copies, pins, upTo } = query;
  return [
    `${hours} hours`,
    sums.kind === 'any' ? `windows of ${window}` : `every ${window} sum to ${describeSumRule(sums)}`,
    query.cycling && 'cycling',
    query.distinctSums && 'all sums different',
    (values.least !== 1 || values.most !== hours) && `values ${values.least}..${values.most}`,
    copies !== 1 && `${copies === 'any' ? 'any number' : `up to ${copies}`} of each`,
    pins.length > 0 && counted(pins.length, 'pin'),
    upTo === 'rotation' && 'mirror images counted apart',
    upTo === 'none' && 'every position counted apart',
  ]
    .filter(Boolean)
    .join(', ');
}

export const clockSearch: SearchType<ClockQuery, number[]> = {
  name: 'clocks',
  query: clockQuerySchema,
  noun: ['clock', 'clocks'],
  describe,
  cells: (clock) => clock,
  remarks(query) {
    const reason = whyImpossible(query);
    return { json: { reason }, text: [reason] };
  },
};
