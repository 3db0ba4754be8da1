import { defineTask } from '@main/engine/task';
import type { OpenRoutine } from '@shared/routines/api';
import { design } from '@shared/routines/design';
import { readRoutine } from '@shared/routines/language/readRoutine';

export const task = defineTask('routineDesign', (asked: OpenRoutine, { memoryBytes, report }) => ({
  ...asked,
  design: design(readRoutine(asked.text, asked.language), asked.ranges, memoryBytes, report),
}));
