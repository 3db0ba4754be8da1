import { InputError } from '../../errors';
import { ordinal, quoted } from '../../text/phrases';
import { readWholeNumber } from '../../text/wholeNumber';

/** A place counted from the top, or the bottom card whatever the size. */
export type Target = number | 'bottom';

export const DEEPEST_TARGET = 1e15;

export function readTarget(text: string): Target {
  const word = text.trim().toLowerCase();
  if (word === 'top') return 1;
  if (word === 'bottom') return word;
  if (/^[-+]?\d/.test(word)) return readWholeNumber(word, 'The place', { least: 1, most: DEEPEST_TARGET });
  throw new InputError(`The last card must be top, bottom or a place such as 3, not ${quoted(text)}.`);
}

export function describeTarget(target: Target): string {
  return `the ${target === 'bottom' ? target : target === 1 ? 'top' : ordinal(target)} card`;
}
