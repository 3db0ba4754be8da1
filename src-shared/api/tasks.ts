import { topic } from './method';

/** How far the task behind a method has got, from 0 to 1. */
export const taskProgress = topic<{ readonly method: string; readonly fraction: number }>('tasks.progress');
