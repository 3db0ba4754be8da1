import { RANKS } from '@shared/cards/card';
import { dealPlaces, packetDealing } from '@shared/dealing/order';
import { readPattern } from '@shared/dealing/pattern/readPattern';
import { scheduleOf } from '@shared/dealing/schedule';
import { expect, test } from 'vitest';

test.each([
  ['UD', {}, '7 A Q 2 8 3 J 4 9 5 K 6 10'],
  ['DU', {}, 'A Q 2 8 3 J 4 9 5 K 6 10 7'],
  ['spell-deal', { words: 'ranks' }, '3 8 7 A Q 6 4 2 J K 10 9 5'],
  ['spell-on-last', { words: 'ranks' }, 'Q 4 A 8 K 2 7 5 10 J 3 6 9'],
  ['spell-deal', { words: 'ranks', language: 'fr' }, '3 Q A 5 7 K J 2 6 4 10 9 8'],
])('%s %j has its classic stack', (pattern, spelling, stack) => {
  expect(packetDealing(scheduleOf(readPattern(pattern), spelling), RANKS).join(' ')).toBe(stack);
});

test('a deal stops straight after the D that leaves enough cards', () => {
  expect(dealPlaces(scheduleOf(readPattern('(DU)2')), 5, 3)).toEqual({ dealt: [1, 3], held: [4, 5, 2] });
});
