import { InputError } from '../../errors';
import { grouped, listed } from '../../text/phrases';
import { range } from '../../arithmetic';
import { MOST_MULTISETS, START_DIGITS } from '../limits';
import { type DigitRule, type DigitSum, digitValues, isDigitRule, type Rule } from '../rule';
import { multisetCount } from './multisets';

/** The cycles are those of the rule. The rest says which starts the spectator may choose. */
export interface CyclesQuery {
  readonly rule: DigitRule;
  /** For a digit sum, the most digits of a start. Left out, it is as many as the proof needs. */
  readonly digits?: number;
  readonly multipleOf?: number;
}

/** Every number above `bound` is made smaller, and so every cycle lies at or below it. */
export interface FallingBound {
  /** A number with more digits than this always loses at least one. */
  readonly digits: number;
  readonly largestValue: bigint;
  readonly bound: bigint;
}

export function fallingBound(rule: DigitSum): FallingBound {
  const largestValue = digitValues(rule).reduce((most, value) => (value > most ? value : most));
  let digits = 1;
  // Once this fails it fails for good: a further digit at least doubles the right side, and not quite the left.
  while (BigInt(digits + 1) * largestValue >= BigInt(rule.base) ** BigInt(digits)) digits++;
  return { digits, largestValue, bound: BigInt(digits) * largestValue };
}

/** The multisets to search. A digit sum has one more symbol than its base, for an empty place. */
export function shapeOf({ rule, digits = 0 }: CyclesQuery): { symbols: number; size: number } {
  if (rule.kind === 'kaprekar') return { symbols: rule.base, size: rule.digits };
  return { symbols: rule.base + 1, size: Math.max(digits, fallingBound(rule).digits) };
}

/** The numbers whose multiples can be told from the sum of their digits. */
function testableDivisors(base: number): number[] {
  return range(2, base - 1).filter((divisor) => (base - 1) % divisor === 0);
}

export function cyclesQuery(
  rule: Rule,
  { digits, multipleOf = 1 }: Omit<CyclesQuery, 'rule'> = {},
): CyclesQuery {
  if (!isDigitRule(rule)) {
    throw new InputError(
      `Nobody knows every cycle of the ${rule.kind} rule. Follow one number’s orbit, or run a search up to a bound.`,
    );
  }
  if (rule.kind === 'kaprekar' && (digits !== undefined || multipleOf !== 1)) {
    throw new InputError(
      'Kaprekar’s subtraction starts from every number of its length, so the starts cannot be narrowed.',
    );
  }
  if ((rule.base - 1) % multipleOf !== 0) {
    const choices = listed([1, ...testableDivisors(rule.base)], 'or');
    throw new InputError(`In base ${rule.base} the starts can only be multiples of ${choices}.`, {
      field: 'multipleOf',
    });
  }
  const query = { rule, digits, multipleOf };
  const { symbols, size } = shapeOf(query);
  if (size > START_DIGITS.most) {
    throw new InputError(
      `Cycles are found for numbers of up to ${START_DIGITS.most} digits, and this needs ${size}.`,
    );
  }
  if (multisetCount(symbols, size) > MOST_MULTISETS) {
    throw new InputError(
      `Numbers of ${size} digits in base ${rule.base} have more than ${grouped(MOST_MULTISETS)} combinations of digits, which is the limit.`,
    );
  }
  return query;
}
