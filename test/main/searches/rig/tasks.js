import { threadId } from 'node:worker_threads';
import { defineTask } from '@main/engine/task';
import { InputError } from '@shared/errors';

export const tasks = {
  square: defineTask('square', (number) => ({ square: number * number, threadId })),
  refuse: defineTask('refuse', () => {
    throw new InputError('No.', { field: 'cards' });
  }),
  spin: defineTask('spin', (_, { report }) => {
    for (;;) report(0.5);
  }),
  hoard: defineTask('hoard', () => {
    for (const hoard = []; ;) hoard.push(new Array(1e5).fill(0.5));
  }),
};
