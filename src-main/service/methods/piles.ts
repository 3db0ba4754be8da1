import { implementTask } from '@main/engine/tasks';
import { task } from '@main/tasks/shuffleSummary';
import { shuffleSummary } from '@shared/piles/api';

export const methods = [implementTask(shuffleSummary, task)];
