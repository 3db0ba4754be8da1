import { validate } from '@shared/api/method';
import { clockQuerySchema } from '@shared/clocks/query';
import { readClockQuery } from '@shared/clocks/readQuery';
import { clockSearch } from '@shared/clocks/search';
import { allowsSum, describeSumRule, readSumRule } from '@shared/clocks/sumRule';
import { attempt } from '@shared/errors';
import { expect, test } from 'vitest';
import { clockQuery, sumRange } from '../../support/clocks.mjs';

const BLANK = { hours: '12', window: '4', sums: '', values: '', copies: '', pins: [], upTo: '' };
const read = (fields) => readClockQuery({ ...BLANK, cycling: false, distinctSums: false, ...fields });

test('empty fields take their defaults', () => {
  expect(read({})).toEqual(clockQuery(12, 4));
});

test('one search has one spelling', () => {
  const query = read({
    sums: ' 27, 25 26,25',
    values: '−13 to 13',
    copies: 'Any',
    pins: ['9 = -2', '', '1=5', '1=5'],
  });
  expect(query).toMatchObject({
    sums: { sums: [25, 26, 27] },
    values: { least: -13, most: 13 },
    copies: 'any',
  });
  expect(query.pins).toEqual([
    { hour: 1, value: 5 },
    { hour: 9, value: -2 },
  ]);
  expect(clockSearch.describe(query)).toBe(
    '12 hours, every 4 sum to 25, 26 or 27, values -13..13, any number of each, 2 pins',
  );
});

test.each([
  ['25..27', '25..27', [25, 26, 27]],
  ['25-27', '25..27', [25, 26, 27]],
  ['-3..-2', '-3..-2', [-3, -2]],
  ['-2', '-2', [-2]],
  ['3,6,10', '3, 6 or 10', [3, 6, 10]],
  ['Primes', 'a prime', [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]],
  ['square', 'a square', [0, 1, 4, 9, 16, 25]],
  ['triangular', 'a triangular number', [0, 1, 3, 6, 10, 15, 21, 28]],
  ['multiple:10', 'a multiple of 10', [-10, 0, 10, 20, 30]],
])('the sums %s', (text, description, allowed) => {
  const rule = readSumRule(text);
  expect(describeSumRule(rule)).toBe(description);
  expect(Array.from({ length: 41 }, (_, n) => n - 10).filter((sum) => allowsSum(rule, sum))).toEqual(allowed);
});

test.each([
  ['hours', { hours: '10^9' }, 'from 3 to 64'],
  ['hours', { hours: '' }, 'missing'],
  ['window', { window: '12' }, 'from 2 to 11'],
  ['sums', { sums: '27..25' }, 'write 25..27'],
  ['sums', { sums: '25..' }, 'greatest sum is missing'],
  ['sums', { sums: '3, six' }, 'not "six"'],
  ['sums', { sums: 'multiple:0' }, 'from 1 to'],
  ['values', { values: '1..king' }, 'not "king"'],
  ['values', { values: '1..5000' }, 'to 1,000'],
  ['values', { hours: '64', values: '1..500' }, 'at most 390 values'],
  ['copies', { copies: '0' }, 'from 1 to'],
  ['pins', { pins: ['13=1'] }, 'from 1 to 12'],
  ['pins', { pins: ['7'] }, 'HOUR=VALUE'],
  ['cycling', { cycling: true, hours: '13' }, 'a multiple of 12 hours'],
  ['upTo', { upTo: 'colour' }, 'none, rotation or reflection'],
])('a mistake in %s is named', (field, fields, message) => {
  expect(attempt(() => read(fields)).failure).toEqual({
    kind: 'input',
    field,
    message: expect.stringContaining(message),
  });
});

test('the schema refuses what the reader would', () => {
  for (const rules of [
    { window: 12 },
    { sums: sumRange(2, 1) },
    { values: { least: 2, most: 1 } },
    { pins: [{ hour: 13, value: 1 }] },
  ]) {
    expect(attempt(() => validate(clockQuerySchema, clockQuery(12, 4, rules))).failure.field).toBe(
      Object.keys(rules)[0],
    );
  }
});
