import { findCycles } from '@shared/numbers/cycles/find';
import { collatzSteps } from '@shared/numbers/searches';
import { expect, test } from 'vitest';
import { deckwright } from '../support/cli.mjs';
import { readReference, referenceTest } from '../support/reference.mjs';

const termsOf = (id) =>
  readReference('oeis-other.json').sequences.find((sequence) => sequence.id === id).terms;
const answer = async (...args) => (await deckwright(['numbers', ...args, '--json'])).json;

referenceTest('A005188: the narcissistic numbers', async () => {
  const positive = termsOf('A005188').slice(1).map(String);
  expect((await answer('narcissistic', '--digits', '1..11')).numbers.slice(0, positive.length)).toEqual(
    positive,
  );
});

referenceTest('A164731: Kaprekar’s cycles to 20 digits', () => {
  const expected = termsOf('A164731').slice(0, 20);
  const counts = expected.map((_, at) => {
    const { cycles } = findCycles({ rule: { kind: 'kaprekar', base: 10, digits: at + 1, dropZeros: true } });
    return cycles.filter(({ members }) => members[0].length === at + 1).length;
  });
  expect(counts).toEqual(expected);
});

referenceTest('A006877 and A006878: the Collatz records and their steps', async () => {
  const { records } = await answer('records', 'collatz', '--up-to', '10^6');
  expect(records).toEqual(termsOf('A006877').map(String));
  expect(records.map((start) => collatzSteps(BigInt(start)))).toEqual(
    termsOf('A006878').slice(0, records.length),
  );
});

referenceTest('A014080: the sums of the factorials of their own digits', async () => {
  const { cycles } = await answer('cycles', 'factorial');
  expect(cycles.filter(({ length }) => length === 1).flat()).toEqual(termsOf('A014080').map(String));
});

test('the sociable cycles below a million have 5 and 28 members', async () => {
  const { cycles } = await answer('sociable', '--up-to', '10^6');
  expect(cycles.filter(({ length }) => length > 2).map((cycle) => [cycle[0], cycle.length])).toEqual([
    ['12496', 5],
    ['14316', 28],
  ]);
});

test('Carroll’s pigs need the pun, and then have 5 answers', async () => {
  expect((await answer('pigs')).solutions).toEqual([]);
  const { solutions } = await answer('pigs', '--pun');
  expect(solutions).toHaveLength(5);
  expect(solutions).toContainEqual([0, 6, 8, 10]);
});

test('Carroll’s change has 3 answers, and none without the friend', async () => {
  const shop = ['change', '--price', '87', '--buyer', '120, 24, 6', '--seller', '60 12 1'];
  expect((await answer(...shop)).solutions).toEqual([]);
  const { solutions } = await answer(...shop, '--friend', '48 30 4 3');
  expect(solutions).toHaveLength(3);
  expect(solutions[0].buyer).toEqual([60, 3]);
});

test('Clark’s conductor cannot change $1 but can change $5', async () => {
  const { paradoxes } = await answer('paradox', '--till', '$2.50, $2, quarter, 2 dimes', '--price', '5¢');
  expect(paradoxes[0]).toEqual({ refused: 100, changed: 500, change: [250, 200, 25, 10, 10] });
});
