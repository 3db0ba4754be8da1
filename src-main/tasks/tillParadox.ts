import { findParadox } from '@shared/numbers/paradox';
import { defineTask } from '../engine/task';

export const task = defineTask('tillParadox', findParadox);
