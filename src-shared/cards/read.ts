import { InputError } from '../errors';
import { quoted } from '../text/phrases';
import type { Bounds } from '../text/wholeNumber';
import { isCard, type Face } from './card';

export function readFaces(text: string, { numbers }: { numbers: Bounds<number> }): Face[] {
  return [...text.matchAll(/[^\s,;]+/g)].map(({ 0: word, index: start }) => {
    const code = word.toUpperCase().replace('−', '-');
    if (/^-?\d+$/.test(code) && Number(code) >= numbers.least && Number(code) <= numbers.most)
      return Number(code);
    if (isCard(code)) return code;
    throw new InputError(`${quoted(word)} is not a card or a number.`, {
      span: { start, end: start + word.length },
    });
  });
}
