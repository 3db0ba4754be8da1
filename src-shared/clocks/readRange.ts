import { InputError } from '../errors';
import { quoted } from '../text/phrases';
import { type Bounds, readWholeNumber } from '../text/wholeNumber';

const RANGES = [/^(.*?)(?:\.{2,3}|…|\bto\b)(.*)$/is, /^([-−]?\d+)\s*[-–]\s*(\d+)$/];

/**
 * Reads `25..27`, `25-27` or `25 to 27`; `undefined` when the text is not written as a range.
 * @param noun What the range holds, such as "sum".
 */
export function readRange(text: string, noun: string, largest: number): Bounds<number> | undefined {
  const [, first, last] = RANGES.map((form) => form.exec(text.trim())).find(Boolean) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const bounds = { least: -largest, most: largest };
  const least = readWholeNumber(first, `The least ${noun}`, bounds);
  const most = readWholeNumber(last, `The greatest ${noun}`, bounds);
  if (least > most) {
    throw new InputError(`The range of ${noun}s ${quoted(text)} runs backwards: write ${most}..${least}.`);
  }
  return { least, most };
}
