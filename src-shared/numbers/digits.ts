import { InputError } from '../errors';
import { grouped, quoted } from '../text/phrases';
import { readBigWholeNumber, readWholeNumber } from '../text/wholeNumber';
import { BASES, LONGEST_START } from './limits';

export function readBase(text: string): number {
  return readWholeNumber(text, 'The base', BASES);
}

/** With the capital letters for the digits from ten up. */
export function written(value: bigint | number | string, base: number, width = 0): string {
  return BigInt(value).toString(base).toUpperCase().padStart(width, '0');
}

/** The first digit first. */
export function digitsOf(value: bigint, base: number, width = 0): number[] {
  return [...written(value, base, width)].map((digit) => parseInt(digit, base));
}

export function fromDigits(digits: readonly number[], base: number): bigint {
  return digits.reduce((value, digit) => value * BigInt(base) + BigInt(digit), 0n);
}

/** A long number by its ends. */
export function shortened(text: string, longest = 60): string {
  const end = Math.floor(longest / 2);
  return text.length <= longest ? text : `${text.slice(0, end - 1)}…${text.slice(-end)}`;
}

export function superscript(exponent: number): string {
  return [...String(exponent)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('');
}

export interface Start {
  readonly value: bigint;
  /** As typed, with any leading zeros. */
  readonly length: number;
}

/** A number written in `base`. In base ten it may also be a power, such as `2^100`. */
export function readStart(text: string, base: number): Start {
  const typed = text.trim();
  if (typed === '') throw new InputError('The starting number is missing.');
  if (/^[-−–]/.test(typed)) throw new InputError(`The start cannot be negative, as ${quoted(typed)} is.`);
  const tooLong = new InputError(`The start may have at most ${grouped(LONGEST_START)} digits.`);
  if (base === 10 && /^\d+[e^]\d+$/i.test(typed)) {
    const value = readBigWholeNumber(typed, 'The start', {
      least: 0n,
      most: 10n ** BigInt(LONGEST_START - 1),
    });
    return { value, length: String(value).length };
  }
  const characters = [...typed.replace(/^\+|[\s_]|,(?=\w{3}(?!\w))/g, '')];
  if (characters.length > LONGEST_START) throw tooLong;
  if (characters.length === 0 || characters.some((character) => !/[\da-z]/i.test(character))) {
    throw new InputError(`The start must be a whole number, not ${quoted(typed)}.`);
  }
  const digits = characters.map((character) => parseInt(character, BASES.most));
  const lacking = digits.findIndex((digit) => digit >= base);
  if (lacking >= 0) {
    throw new InputError(
      `Base ${base} has no digit ${characters[lacking]}: its digits run from 0 to ${written(base - 1, base)}.`,
    );
  }
  return { value: fromDigits(digits, base), length: digits.length };
}
