import { defineTask } from '@main/engine/task';
import type { SettledRoutine } from '@shared/routines/api';
import { Budget } from '@shared/routines/proof/budget';
import { routineSheet } from '@shared/routines/sheet';

export const task = defineTask(
  'routineSheet',
  ({ text, language, values }: SettledRoutine, { memoryBytes }) =>
    routineSheet(text, language, values, new Budget(memoryBytes)),
);
