import { z } from 'zod';
import { InputError } from '../errors';
import type { SearchType } from '../searches/searchType';
import { counted, grouped } from '../text/phrases';
import { type Bounds, readWholeNumber } from '../text/wholeNumber';
import { ALIQUOT_BOUND, BASES, COLLATZ_BOUND, NARCISSISTIC_DIGITS } from './limits';
import { collatzNext } from './step';

export const wholeWithin = ({ least, most }: Bounds<number>) => z.int().min(least).max(most);

export interface NarcissisticQuery {
  readonly base: number;
  readonly shortest: number;
  readonly longest: number;
}

export interface BoundQuery {
  readonly upTo: number;
}

/** `16`, or `1..39`. */
export function readLengths(text: string): Omit<NarcissisticQuery, 'base'> {
  const [first = '', last = first] = text.split(/(?<=\d)\s*(?:\.\.|-|–|to)(.*)/s);
  const shortest = readWholeNumber(first, 'The number of digits', NARCISSISTIC_DIGITS);
  const longest = readWholeNumber(last, 'The number of digits', NARCISSISTIC_DIGITS);
  if (shortest > longest)
    throw new InputError(`Give the smaller number of digits first: ${longest}..${shortest}.`);
  return { shortest, longest };
}

export function readBound(text: string, bounds: Bounds<number>): BoundQuery {
  return { upTo: readWholeNumber(text, 'The bound', bounds) };
}

/** A hit is a decimal string. */
export const narcissisticSearch: SearchType<NarcissisticQuery, string> = {
  name: 'narcissistic',
  query: z
    .object({
      base: wholeWithin(BASES),
      shortest: wholeWithin(NARCISSISTIC_DIGITS),
      longest: wholeWithin(NARCISSISTIC_DIGITS),
    })
    .refine(({ shortest, longest }) => shortest <= longest, 'The smaller number of digits comes first.'),
  noun: ['narcissistic number', 'narcissistic numbers'],
  key: 'numbers',
  describe: ({ base, shortest, longest }) =>
    `Narcissistic numbers of ${shortest < longest ? `${shortest} to ` : ''}${counted(longest, 'digit')}${base === 10 ? '' : ` in base ${base}`}`,
  cells: (number) => [number],
};

/** For starts within COLLATZ_BOUND, which are all known to reach 1. */
export function collatzSteps(start: bigint): number {
  let steps = 0;
  for (let value = start; value > 1n; value = collatzNext(value)) steps++;
  return steps;
}

/** A hit is a start, as a decimal string. */
export const collatzSearch: SearchType<BoundQuery, string> = {
  name: 'collatz',
  query: z.object({ upTo: wholeWithin(COLLATZ_BOUND) }),
  noun: ['record', 'records'],
  describe: ({ upTo }) => `Collatz records up to ${grouped(upTo)}`,
  cells: (start) => [start, collatzSteps(BigInt(start))],
};

/** A hit is a cycle from its least member, as decimal strings. No member is above the bound. */
export const sociableSearch: SearchType<BoundQuery, string[]> = {
  name: 'sociable',
  query: z.object({ upTo: wholeWithin(ALIQUOT_BOUND) }),
  noun: ['cycle', 'cycles'],
  describe: ({ upTo }) => `Perfect, amicable and sociable numbers up to ${grouped(upTo)}`,
  cells: (cycle) => cycle,
};
