import type { TypedShuffle } from '@shared/piles/read';
import { defineTask } from '../engine/task';
import { workShuffle } from '../piles/shuffle';

/** Leaves the whole order, which may be millions of cards, on the worker's thread. */
export const task = defineTask('shuffleSummary', (typed: TypedShuffle) => workShuffle(typed).summary);
