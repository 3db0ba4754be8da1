import type { Tightness } from '@shared/clocks/api';
import type { ClockQuery } from '@shared/clocks/query';
import { findTightest } from '../clocks/tightest';
import { defineTask } from '../engine/task';

export const task = defineTask(
  'tightestClock',
  ({ query, by }: { query: ClockQuery; by: Tightness }, { memoryBytes }) =>
    findTightest(query, by, memoryBytes),
);
