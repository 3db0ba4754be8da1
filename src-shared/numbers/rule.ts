import { factorial, range } from '../arithmetic';
import { InputError } from '../errors';
import { counted, ordinal, quoted } from '../text/phrases';
import { readBigWholeNumber, readWholeNumber } from '../text/wholeNumber';
import { LARGEST_DIGIT_VALUE, LONGEST_START, POWERS } from './limits';

export type DigitSum = { readonly base: number } & (
  | { readonly kind: 'factorial' }
  | { readonly kind: 'power'; readonly power: number }
  /** Decimal strings, for the digits from 0 up. */
  | { readonly kind: 'table'; readonly values: string[] }
);

export interface Kaprekar {
  readonly kind: 'kaprekar';
  readonly base: number;
  readonly digits: number;
  readonly dropZeros: boolean;
}

export type DigitRule = DigitSum | Kaprekar;

/** What is done to a number, again and again. */
export type Rule = DigitRule | { readonly kind: 'aliquot' | 'collatz'; readonly base: 10 };

export interface RuleOptions {
  readonly base: number;
  readonly dropZeros?: boolean;
  /** For a `kaprekar` that names no number of digits. */
  readonly digits?: number;
}

const FORMS = 'factorial, power:3, table:4,3,3,5,4,4,3,5,5,4, kaprekar:4, aliquot or collatz';

function readTable(text: string, base: number): string[] {
  const items = text.split(/[\s,;]+/).filter(Boolean);
  if (items.length !== base) {
    throw new InputError(
      `Base ${base} needs ${base} values, one for each digit from 0 up, not ${items.length}.`,
    );
  }
  return items.map((item) =>
    String(readBigWholeNumber(item, 'The value of a digit', { least: 0n, most: LARGEST_DIGIT_VALUE })),
  );
}

/** Reads `factorial`, `power:3`, `table:…`, `kaprekar:4`, `aliquot` or `collatz`. */
export function readRule(text: string, { base, dropZeros = false, digits }: RuleOptions): Rule {
  const [name = '', detail] = text.split(/:(.*)/s);
  const kind = name.trim().toLowerCase();
  if (kind === 'kaprekar') {
    const typed = detail ?? String(digits ?? '');
    const length = readWholeNumber(typed, 'The number of digits', { least: 1, most: LONGEST_START });
    return { kind, base, digits: length, dropZeros };
  }
  if (dropZeros) throw new InputError('Only Kaprekar’s subtraction has leading zeros to drop.');
  if (kind === 'power') return { kind, base, power: readWholeNumber(detail ?? '', 'The power', POWERS) };
  if (kind === 'table') return { kind, base, values: readTable(detail ?? '', base) };
  if (kind === 'factorial' && detail === undefined) return { kind, base };
  if ((kind === 'aliquot' || kind === 'collatz') && detail === undefined) {
    if (base !== 10) throw new InputError(`The ${kind} rule does not use digits, so it takes no base.`);
    return { kind, base };
  }
  throw new InputError(`There is no function ${quoted(text)}. Write it like ${FORMS}.`);
}

export function isDigitRule(rule: Rule): rule is DigitRule {
  return rule.kind !== 'aliquot' && rule.kind !== 'collatz';
}

/** What each digit, from 0 up, adds to the sum. */
export function digitValues(rule: DigitSum): bigint[] {
  if (rule.kind === 'table') return rule.values.map(BigInt);
  const digits = range(0, rule.base - 1);
  if (rule.kind === 'power') return digits.map((digit) => BigInt(digit) ** BigInt(rule.power));
  return digits.map(factorial);
}

/** How many digits a number is filled out to with leading zeros. */
export function widthOf(rule: Rule): number {
  return rule.kind === 'kaprekar' && !rule.dropZeros ? rule.digits : 0;
}

function powersName(power: number): string {
  return { 2: 'squares', 3: 'cubes' }[power] ?? `${ordinal(power)} powers`;
}

function wordsFor(rule: Rule): [title: string, instruction: string] {
  switch (rule.kind) {
    case 'factorial':
      return ['Factorials of the digits', 'Add up the factorials of its digits.'];
    case 'power':
      return rule.power === 1
        ? ['The sum of the digits', 'Add up its digits.']
        : [
            `Adding the ${powersName(rule.power)} of the digits`,
            `Add up the ${powersName(rule.power)} of its digits.`,
          ];
    case 'table':
      return ['A table of digit values', 'Look up each of its digits in the table, and add up the values.'];
    case 'kaprekar':
      return [
        `Kaprekar’s subtraction with ${counted(rule.digits, 'digit')}`,
        'Arrange its digits to make the largest number and the smallest, and subtract. ' +
          (rule.dropZeros
            ? 'Drop any zero at the front of the answer.'
            : 'Keep any zero at the front of the answer.'),
      ];
    case 'aliquot':
      return ['The aliquot sum', 'Add up the numbers that divide it, leaving out the number itself.'];
    case 'collatz':
      return ['Collatz’s rule', 'If it is even, halve it. If it is odd, multiply it by 3 and add 1.'];
  }
}

export function ruleTitle(rule: Rule): string {
  return wordsFor(rule)[0] + (rule.base === 10 ? '' : `, in base ${rule.base}`);
}

/** What the spectator is told to do with a number. */
export function ruleInstruction(rule: Rule): string {
  return wordsFor(rule)[1];
}
