import { type ChangePuzzle, solveChange } from '@shared/numbers/change';
import { defineTask } from '../engine/task';

export const task = defineTask('giveChange', ({ puzzle, most }: { puzzle: ChangePuzzle; most: number }) =>
  solveChange(puzzle, most),
);
