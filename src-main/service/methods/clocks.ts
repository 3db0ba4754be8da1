import { tightestClock } from '@shared/clocks/api';
import { findTightest } from '../../clocks/tightest';
import { implement } from '../implementation';

export const methods = [
  implement(
    tightestClock,
    async ({ query, by }, { signal }) => (await findTightest(query, by, { signal })).found,
  ),
];
