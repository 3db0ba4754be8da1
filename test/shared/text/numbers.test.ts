import { counted, grouped, listed, ordinal } from '@shared/text/phrases';
import { readBigWholeNumber, readWholeNumber } from '@shared/text/wholeNumber';
import { expect, test } from 'vitest';

test.each([
  [' 52 ', 52n],
  ['1,000,000', 1_000_000n],
  ['10^18', 1_000_000_000_000_000_000n],
  ['2e6', 2_000_000n],
  ['−7', -7n],
])('%s reads as a whole number', (text, value) => {
  expect(readBigWholeNumber(text, 'It', { least: -10n, most: 10n ** 20n })).toBe(value);
});

test.each([
  ['', 'The size is missing: give a whole number from 1 to 1,000.'],
  ['twelve', 'The size must be a whole number, not "twelve".'],
  ['1,5', 'The size must be a whole number, not "1,5".'],
  ['0', 'The size must be from 1 to 1,000, not "0".'],
  ['10^999999999', 'The size must be from 1 to 1,000, not "10^999999999".'],
])('%j is refused by name', (text, message) => {
  expect(() => readWholeNumber(text, 'The size', { least: 1, most: 1000 })).toThrow(message);
});

test('numbers are phrased as people say them', () => {
  expect([1, 2, 3, 11, 12, 22, 113].map(ordinal)).toEqual([
    '1st',
    '2nd',
    '3rd',
    '11th',
    '12th',
    '22nd',
    '113th',
  ]);
  expect(grouped('234187180623265688')).toBe('234,187,180,623,265,688');
  expect([counted(1, 'card'), counted(2000n, 'card')]).toEqual(['1 card', '2,000 cards']);
  expect(listed([25, 26, 27], 'or')).toBe('25, 26 or 27');
});
