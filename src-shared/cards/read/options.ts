import { InputError, type Span } from '../../errors';
import type { Language } from '../../text/language';
import { grouped } from '../../text/phrases';
import type { Bounds } from '../../text/wholeNumber';
import type { Face } from '../card';

export const MOST_CARDS = 10_000;
/** Of a file in bytes, and of typed text in characters. */
export const LARGEST_CARD_FILE = 1_000_000;
export const LONGEST_TITLE = 200;
/** What a number card may show. */
export const NUMBER_CARDS: Bounds<number> = { least: -1_000_000_000, most: 1_000_000_000 };

export interface Options {
  readonly language: Language;
  /** When set, a plain number within these bounds is a number card. */
  readonly numbers?: Bounds<number>;
}

export interface Reading {
  readonly faces: readonly Face[];
  readonly title?: string;
  readonly notes: readonly string[];
}

export function mistake({ start, end }: Span, message: string): InputError {
  return new InputError(message, { span: { start, end } });
}

export function tooManyCards(): InputError {
  return new InputError(`There are too many cards: the limit is ${grouped(MOST_CARDS)}.`);
}

/** A title is one trimmed line, in every format; `undefined` when nothing is left of it. */
export function tidyTitle(title: string | undefined): string | undefined {
  const line = title?.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (line && [...line].length > LONGEST_TITLE) {
    throw new InputError(`The title is too long: the limit is ${LONGEST_TITLE} characters.`);
  }
  return line || undefined;
}
