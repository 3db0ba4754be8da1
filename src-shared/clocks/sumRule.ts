import { distinctRising, isPrime } from '../arithmetic';
import { InputError } from '../errors';
import { grouped, listed, quoted } from '../text/phrases';
import { readWholeNumber } from '../text/wholeNumber';
import { LARGEST_SUM, LONGEST_SUM_LIST } from './limits';
import { readRange } from './readRange';

/** Which sums a window may have. */
export type SumRule =
  | { readonly kind: 'any' }
  | { readonly kind: 'range'; readonly least: number; readonly most: number }
  | { readonly kind: 'list'; readonly sums: readonly number[] }
  | { readonly kind: 'prime' | 'square' | 'triangular' }
  | { readonly kind: 'multiple'; readonly of: number };

const NAMED_KINDS = ['any', 'prime', 'square', 'triangular'] as const;
const LONGEST_DESCRIBED_LIST = 8;

function readList(text: string): SumRule {
  const items = text.split(/[\s,;]+/).filter(Boolean);
  const stranger = items.length === 0 ? text : items.find((item) => !/^[-−+]?\d+$/.test(item));
  if (stranger !== undefined) {
    throw new InputError(
      `The sums must be a range (25..27), a list (3,6,10), prime, square, triangular or multiple:M, not ${quoted(stranger)}.`,
    );
  }
  if (items.length > LONGEST_SUM_LIST) {
    throw new InputError(`A list of sums can hold at most ${grouped(LONGEST_SUM_LIST)} of them.`);
  }
  const sums = items.map((item) =>
    readWholeNumber(item, 'A sum', { least: -LARGEST_SUM, most: LARGEST_SUM }),
  );
  return { kind: 'list', sums: distinctRising(sums) };
}

/** Reads `25..27`, `3,6,10`, `prime`, `square`, `triangular` or `multiple:M`. Empty text allows any sum. */
export function readSumRule(text: string): SumRule {
  const typed = text.trim();
  const kind = NAMED_KINDS.find((name) => [name, `${name}s`].includes(typed.toLowerCase() || 'any'));
  if (kind) return { kind };
  const divisor = /^multiples?\s*(?::|of)?(.*)$/is.exec(typed)?.[1];
  if (divisor !== undefined) {
    const of = readWholeNumber(divisor, 'The M of multiple:M', { least: 1, most: LARGEST_SUM });
    return { kind: 'multiple', of };
  }
  const range = readRange(typed, 'sum', LARGEST_SUM);
  return range ? { kind: 'range', ...range } : readList(typed);
}

function isSquare(number: number): boolean {
  return Number.isInteger(Math.sqrt(number));
}

/** Zero counts as a square, a triangular number and a multiple of everything. */
export function allowsSum(rule: SumRule, sum: number): boolean {
  switch (rule.kind) {
    case 'any':
      return true;
    case 'range':
      return sum >= rule.least && sum <= rule.most;
    case 'list':
      return rule.sums.includes(sum);
    case 'prime':
      return isPrime(sum);
    case 'square':
      return isSquare(sum);
    case 'triangular':
      return isSquare(8 * sum + 1);
    case 'multiple':
      return sum % rule.of === 0;
  }
}

/** Completes "every 4 sum to …": `25..27`, `3, 6 or 10`, `a prime`. */
export function describeSumRule(rule: SumRule): string {
  switch (rule.kind) {
    case 'any':
      return 'anything';
    case 'range':
      return rule.least === rule.most ? String(rule.least) : `${rule.least}..${rule.most}`;
    case 'list':
      return rule.sums.length > LONGEST_DESCRIBED_LIST
        ? `one of ${grouped(rule.sums.length)} listed numbers`
        : listed(rule.sums, 'or');
    case 'prime':
    case 'square':
      return `a ${rule.kind}`;
    case 'triangular':
      return 'a triangular number';
    case 'multiple':
      return `a multiple of ${rule.of}`;
  }
}
