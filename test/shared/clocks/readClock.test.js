import { readClock } from '@shared/clocks/readClock';
import { attempt } from '@shared/errors';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';
import { anyClock } from './examples';

test.each([
  ['−6, -1, +4, 20', [-6, -1, 4, 20]],
  ['A♣ 5♥ J♦ Joker', [1, 5, 11, 0]],
  ['AC 14 2H 15', [1, 14, 2, 15]],
  ['1-5-9', [1, 5, 9]],
  ['-1..2', [-1, 0, 1, 2]],
  ['(1, 5, 9)', [1, 5, 9]],
  ['1 5 2 6\n3 7 4 8', [1, 5, 2, 6, 3, 7, 4, 8]],
  ['1\t5\n2\t9\n3\t1', [5, 9, 1]],
  ['hour,value\n2,-9\n1,5\n3,20', [5, -9, 20]],
])('reads %j', (text, clock) => expect(readClock(text)).toEqual(clock));

test('reads cards in the language asked for', () => {
  expect(readClock('V D R', { language: 'fr' })).toEqual([11, 12, 13]);
});

test('reads back any clock written as numbers', () => {
  checkProperty(
    fc.property(anyClock(-1000, 1000, 64), fc.constantFrom(' ', ',', ', ', '\n', '\t'), (clock, gap) => {
      expect(readClock(clock.join(gap))).toEqual(clock);
    }),
  );
});

test.each([
  ['1 5 banana 7', 'banana', 'neither a card nor a whole number'],
  ['banana\n1\n5\n9', 'banana', 'neither a card nor a whole number'],
  ['1 2 1001', '1001', '-1,000 to 1,000'],
  ['1 2 1.5', '1.5', 'whole number'],
  ['2 3 -KH', '-KH', 'minus sign'],
  ['1 - 6 4 5', '1 - 6', 'could be a range'],
  ['1 2', '1 2', '3 to 64 hours'],
  ['1..65', '1..65', 'this one has 65'],
])('refuses %j', (text, culprit, cause) => {
  const { failure } = attempt(() => readClock(text));
  expect(failure.message).toContain(cause);
  expect(text.slice(failure.span.start, failure.span.end)).toBe(culprit);
});
