import { defineTask } from '@main/engine/task';
import type { Entries, EntryRequest } from '@shared/dealing/api';
import { ENTRIES, placeDealtAt, turnOfPlace } from '@shared/dealing/entries/entries';
import { readSchedule } from '@shared/dealing/request';
import { InputError } from '@shared/errors';

export const task = defineTask('dealEntries', ({ dealing, size, at, asked }: EntryRequest): Entries => {
  const [schedule, cards] = [readSchedule(dealing), BigInt(size)];
  if (BigInt(at) > cards) throw new InputError('The packet has no such place.', { field: 'at' });
  const work = { ...ENTRIES, place: placeDealtAt, turn: turnOfPlace };
  const entries = asked.map((kind) => [kind, String(work[kind](schedule, cards, BigInt(at)))] as const);
  return { size, at, ...Object.fromEntries(entries) };
});
