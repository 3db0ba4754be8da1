import { tightestClock } from '@shared/clocks/api';
import { implementTask } from '../../engine/tasks';
import { task } from '../../tasks/tightestClock';

export const methods = [implementTask(tightestClock, task)];
