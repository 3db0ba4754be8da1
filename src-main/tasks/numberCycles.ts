import { findCycles } from '@shared/numbers/cycles/find';
import type { CyclesQuery } from '@shared/numbers/cycles/query';
import { defineTask } from '../engine/task';

export const task = defineTask('numberCycles', (query: CyclesQuery, { report }) => findCycles(query, report));
