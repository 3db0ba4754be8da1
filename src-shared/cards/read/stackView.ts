import { counted, quoted } from '../../text/phrases';
import { DECK } from '../card';
import { toFaces } from './faces';
import { MOST_CARDS, mistake, tooManyCards, type Options, type Reading } from './options';
import { itemsIn, type Cell } from './table';
import { labelledTitle } from './title';

const SETTING = /^\w+=/;

export function looksLikeStackView(source: string): boolean {
  return /^[ \t]*BackDesign=/m.test(source);
}

/** Each record is a stack value on one line and a card on the next. Their order is the order of the deck. */
export function readStackView(source: string, options: Options): Reading {
  const lines = [...source.matchAll(/\S.*/g)].map(({ 0: text, index: start }): Cell => ({
    text: text.trimEnd(),
    start,
    end: start + text.trimEnd().length,
  }));
  const records = lines.filter(({ text }) => !SETTING.test(text));
  if (records.length > 2 * MOST_CARDS) throw tooManyCards();
  const faces = records.flatMap((line, at) => {
    if (at % 2 === 0) {
      if (!/^\d+$/.test(line.text))
        throw mistake(line, `A StackView deck needs a stack value here, not ${quoted(line.text)}.`);
      if (at === records.length - 1)
        throw mistake(line, `The stack value ${line.text} has no card after it.`);
      return [];
    }
    // StackView's codes are English, whatever the language of the reader.
    const items = itemsIn(line, { language: 'en' });
    if (items.length === 1 && items[0]!.kind === 'card') return toFaces(items, options);
    throw mistake(line, `A StackView deck needs one card here, such as 10H, not ${quoted(line.text)}.`);
  });
  return {
    faces,
    title: lines.map(({ text }) => labelledTitle(text)).find(Boolean),
    notes:
      faces.length === DECK.length
        ? []
        : [`StackView saves 52 cards, but this file has ${counted(faces.length, 'card')}.`],
  };
}
