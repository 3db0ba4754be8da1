import { digitsOf, fromDigits, shortened, superscript, written } from './digits';
import { divisorsOf, divisorSum, factorsOf } from './factors';
import { type DigitSum, digitValues, type Kaprekar, type Rule, widthOf } from './rule';

export interface Step {
  readonly next: bigint;
  /** The arithmetic, up to but without its last equals sign. */
  readonly working: string;
}

const MOST_TERMS = 12;
const MOST_DIVISORS = 24;
const LONGEST_VALUES = 120;

function digitSumStep(rule: DigitSum): (value: bigint) => Step {
  const { base } = rule;
  const values = digitValues(rule);
  const texts = values.map((value) => written(value, base));
  const mark = rule.kind === 'power' ? superscript(rule.power) : '!';
  const terms = values.map((_, digit) => written(digit, base) + mark);
  return (value) => {
    const digits = digitsOf(value, base);
    const sumOf = (names: string[]) =>
      digits.length <= MOST_TERMS
        ? digits.map((digit) => names[digit]).join(' + ')
        : [...new Set(digits)]
            .sort((a, b) => b - a)
            .map(
              (digit) =>
                `${written(digits.filter((other) => other === digit).length, base)} × ${names[digit]}`,
            )
            .join(' + ');
    const added = sumOf(texts);
    const named =
      digits.length > 1 && added.length <= LONGEST_VALUES ? `${sumOf(terms)} = ${added}` : sumOf(terms);
    return {
      next: digits.reduce((total, digit) => total + values[digit]!, 0n),
      working: rule.kind === 'table' || mark === '¹' ? added : named,
    };
  };
}

function kaprekarStep(rule: Kaprekar, value: bigint): Step {
  const rising = digitsOf(value, rule.base, widthOf(rule)).sort((a, b) => a - b);
  const least = fromDigits(rising, rule.base);
  const most = fromDigits([...rising].reverse(), rule.base);
  const show = (term: bigint) => shortened(written(term, rule.base, rising.length));
  return { next: most - least, working: `${show(most)} − ${show(least)}` };
}

export function aliquotStep(value: bigint): Step {
  const factors = factorsOf(value);
  const total = divisorSum(factors);
  const next = total - value;
  if (value === 1n) return { next, working: 'no smaller number divides 1, so the sum' };
  if (factors.reduce((count, [, exponent]) => count * (exponent + 1), 1) <= MOST_DIVISORS) {
    return {
      next,
      working: next === 1n ? 'a prime, so the sum' : divisorsOf(factors).slice(0, -1).join(' + '),
    };
  }
  const product = factors.map(([prime, exponent]) => `${prime}${exponent > 1 ? superscript(exponent) : ''}`);
  return { next, working: `the divisors of ${product.join(' × ')} add to ${total}, and ${total} − ${value}` };
}

export function collatzNext(value: bigint): bigint {
  return value & 1n ? 3n * value + 1n : value >> 1n;
}

function collatzStep(value: bigint): Step {
  const text = shortened(String(value));
  return { next: collatzNext(value), working: value & 1n ? `3 × ${text} + 1` : `${text} ÷ 2` };
}

export function stepOf(rule: Rule): (value: bigint) => Step {
  switch (rule.kind) {
    case 'aliquot':
      return aliquotStep;
    case 'collatz':
      return collatzStep;
    case 'kaprekar':
      return (value) => kaprekarStep(rule, value);
    default:
      return digitSumStep(rule);
  }
}
