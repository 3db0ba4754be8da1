import { sequenceRows } from '@main/dealing/sequence';
import { defineTask } from '@main/engine/task';
import type { SequenceRequest } from '@shared/dealing/api';
import { readSchedule } from '@shared/dealing/request';

export const task = defineTask('dealSequence', ({ dealing, kind, upTo }: SequenceRequest) =>
  sequenceRows(readSchedule(dealing), kind, upTo),
);
