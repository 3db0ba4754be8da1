import { defineTask } from '../engine/task';
import { workShuffle } from '../piles/shuffle';

export const task = defineTask('shuffle', workShuffle);
