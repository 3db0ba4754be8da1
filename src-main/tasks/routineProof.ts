import { defineTask } from '@main/engine/task';
import type { SettledRoutine } from '@shared/routines/api';
import { readRoutine } from '@shared/routines/language/readRoutine';
import { Budget } from '@shared/routines/proof/budget';
import { judge } from '@shared/routines/verdict';

export const task = defineTask('routineProof', (asked: SettledRoutine, { memoryBytes }) => {
  const started = performance.now();
  const verdict = judge(readRoutine(asked.text, asked.language), asked.values, new Budget(memoryBytes));
  return { ...asked, verdict, seconds: (performance.now() - started) / 1000 };
});
