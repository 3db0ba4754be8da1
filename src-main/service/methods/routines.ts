import { implementTask } from '@main/engine/tasks';
import { task as routineDesign } from '@main/tasks/routineDesign';
import { task as routineProof } from '@main/tasks/routineProof';
import { task as routineSheet } from '@main/tasks/routineSheet';
import { designRoutine, printRoutine, proveRoutine } from '@shared/routines/api';

export const methods = [
  implementTask(proveRoutine, routineProof),
  implementTask(designRoutine, routineDesign),
  implementTask(printRoutine, routineSheet),
];
