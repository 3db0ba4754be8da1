import { range } from '@shared/arithmetic';
import { readStart } from '@shared/numbers/digits';
import { factorsOf } from '@shared/numbers/factors';
import { describeOrbit, equationOf, followOrbit } from '@shared/numbers/orbit';
import { readRule } from '@shared/numbers/rule';
import { aliquotStep } from '@shared/numbers/step';
import { expect, test } from 'vitest';
import { aliquotSums, plainCollatzSteps } from '../../support/numbers.mjs';
import { checkProperty, fc } from '../../support/property.mjs';

const orbitOf = (text, start, { base = 10, steps, dropZeros } = {}) =>
  followOrbit(readRule(text, { base, dropZeros }), readStart(start, base).value, steps);

test.each([
  ['factorial', '145', {}, '1! + 4! + 5! = 1 + 24 + 120 = 145'],
  ['power:2', 'ff', { base: 16 }, 'F² + F² = E1 + E1 = 1C2'],
  ['power:3', '1111111111122222', {}, '5 × 2³ + 11 × 1³ = 5 × 8 + 11 × 1 = 51'],
  ['table:4 3 3 5 4 4 3 5 5 4', '1,776', {}, '3 + 5 + 5 + 3 = 16'],
  ['kaprekar:4', '999', {}, '9990 − 0999 = 8991'],
  ['kaprekar:4', '999', { dropZeros: true }, '999 − 999 = 0'],
  ['aliquot', '28', {}, '1 + 2 + 4 + 7 + 14 = 28'],
  ['aliquot', '5040', {}, 'the divisors of 2⁴ × 3² × 5 × 7 add to 19344, and 19344 − 5040 = 14304'],
  ['collatz', '27', {}, '3 × 27 + 1 = 82'],
])('%s of %s shows its arithmetic', (rule, start, options, equation) => {
  expect(equationOf(orbitOf(rule, start, { ...options, steps: 1 }), 1)).toBe(equation);
});

test('Collatz orbits are exact on big integers', () => {
  checkProperty(
    fc.property(fc.bigInt({ min: 1n, max: 10n ** 40n }), (start) => {
      expect(orbitOf('collatz', String(start))).toMatchObject({
        ending: 'end',
        steps: plainCollatzSteps(start),
      });
    }),
    20,
  );
  expect(orbitOf('collatz', '837799').steps).toBe(524);
});

test('aliquot sums agree with a sieve, and large numbers are truly factored', () => {
  const sums = aliquotSums(3000);
  expect(range(1, 3000).map((value) => Number(aliquotStep(BigInt(value)).next))).toEqual([...sums.slice(1)]);
  expect(factorsOf(1009n ** 2n * 1000003n ** 2n)).toEqual([
    [1009n, 2],
    [1000003n, 2],
  ]);
  // It passes Miller's test to every prime base up to 31.
  expect(factorsOf(3825123056546413051n).map(([prime]) => prime)).toEqual([149491n, 747451n, 34233211n]);
  expect(factorsOf(2n ** 61n - 1n)).toEqual([[2n ** 61n - 1n, 1]]);
});

test('an orbit that meets a limit is unfinished, and one that just fits is not', () => {
  expect(orbitOf('collatz', '27', { steps: 111 }).ending).toBe('end');
  expect(describeOrbit(orbitOf('collatz', '27', { steps: 110 }))).toMatch(
    /^Unfinished: 27 .* after 110 steps/,
  );
  expect(orbitOf('aliquot', '276').ending).toBe('size');
  expect(describeOrbit(orbitOf('aliquot', '12496'))).toBe('12496 comes back to itself after 5 steps.');
  expect(orbitOf('aliquot', '14316').numbers).toHaveLength(28);
  expect(orbitOf('aliquot', '12').numbers.map(Number)).toEqual([12, 16, 15, 9, 4, 3, 1, 0]);
});
