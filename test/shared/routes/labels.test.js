import { readOrders } from '@shared/routes/labels';
import { expect, test } from 'vitest';

test.each([
  ['Ace of Spades, Two of Hearts', '2h as', ['AS', '2H'], ['2H', 'AS']],
  ['AS AS 2H', 'AS 2H AS', ['AS', 'AS', '2H'], ['AS', '2H', 'AS']],
  ['1 2 3 4', '4..1', [1, 2, 3, 4], [4, 3, 2, 1]],
  ['a b c d', 'b, a, d, c', ['a', 'b', 'c', 'd'], ['b', 'a', 'd', 'c']],
  ['a A 1', '1 a A', ['a', 'A', 1], [1, 'a', 'A']],
  ['red red blue', 'blue red red', ['red', 'red', 'blue'], ['blue', 'red', 'red']],
  ['A K Q x', 'x Q K A', ['A', 'K', 'Q', 'x'], ['x', 'Q', 'K', 'A']],
  ['__proto__ <b>', '<b> __proto__', ['__proto__', '<b>'], ['<b>', '__proto__']],
])('%s to %s', (from, to, ...orders) => {
  expect(readOrders([from, to], 'en')).toEqual(orders);
});

test('a slip in a list of cards is not taken for a label', () => {
  expect(() => readOrders(['AS 2S 3S', 'AS 2S 3X'], 'en')).toThrow(/"3X"/);
  expect(() => readOrders(['', ''], 'en')).toThrow(/no cards/);
});
