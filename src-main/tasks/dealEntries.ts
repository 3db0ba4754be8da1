import { defineTask } from '@main/engine/task';
import type { EntryRequest } from '@shared/dealing/api';
import { ENTRIES, placeDealtAt, turnOfPlace } from '@shared/dealing/entries/entries';
import { readSchedule } from '@shared/dealing/request';
import { InputError } from '@shared/errors';

export const task = defineTask('dealEntries', ({ dealing, size, asked }: EntryRequest) => {
  const [schedule, cards] = [readSchedule(dealing), BigInt(size)];
  return asked.map(({ kind, at = '1' }) => {
    if (BigInt(at) > cards) throw new InputError('The packet has no such place.', { field: 'at' });
    if (kind === 'order') return String(placeDealtAt(schedule, cards, BigInt(at)));
    if (kind === 'stack') return String(turnOfPlace(schedule, cards, BigInt(at)));
    return String(ENTRIES[kind](schedule, cards));
  });
});
