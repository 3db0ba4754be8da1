import type { ClockQuery } from '@shared/clocks/query';
import { clockSearch } from '@shared/clocks/search';
import { ClockExplorer } from '../../clocks/explorer';
import type { SearchKind } from '../kind';

export const kind: SearchKind<ClockQuery, number[]> = {
  type: clockSearch,
  kernel: 'clocks',
  open: (query, options) => new ClockExplorer(query, options),
  budget: 2 ** 23,
};
