import { type PigsPuzzle, solvePigs } from '@shared/numbers/pigs';
import { defineTask } from '../engine/task';

export const task = defineTask('housePigs', ({ puzzle, most }: { puzzle: PigsPuzzle; most: number }) =>
  solvePigs(puzzle, most),
);
