import { InputError } from '../errors';
import { writeCsv } from '../text/csv';
import { DECK, RANKS } from './card';
import type { CardList } from './read';
import { tidyTitle } from './read/options';

/** Each is also the ending of the file's name. */
export const CARD_FORMATS = ['txt', 'csv', 'json', 'svf'] as const;
export type CardFormat = (typeof CARD_FORMATS)[number];

const BYTE_ORDER_MARK = '\ufeff';

function asText({ cards, title }: CardList): string {
  const lines = title ? [`Title: ${title}`] : [];
  for (let start = 0; start < cards.length; start += RANKS.length) {
    lines.push(cards.slice(start, start + RANKS.length).join(' '));
  }
  return `${lines.join('\n')}\n`;
}

function asCsv({ cards, title }: CardList): string {
  const rows = cards.map((card, at) => [at + 1, card, ...(title ? [at === 0 ? title : ''] : [])]);
  const text = writeCsv([['position', 'card', ...(title ? ['title'] : [])], ...rows]);
  // Without the mark, Excel takes the file for Windows-1252.
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}

function asJson({ cards, title }: CardList): string {
  return `${JSON.stringify({ title, cards })}\n`;
}

function asStackView({ cards, title }: CardList): string {
  if (cards.length !== DECK.length || !DECK.every((card) => cards.includes(card))) {
    throw new InputError(
      'A StackView file holds each of the 52 cards once, and no joker. Save this packet as text, CSV or JSON.',
    );
  }
  // StackView stops reading after the back design, so a title can follow it.
  const lines = [
    ...cards.flatMap((card, at) => [at + 1, card]),
    'BackDesign=BicycleRiderRed',
    ...(title ? [`Title=${title}`] : []),
  ];
  return `${lines.join('\r\n')}\r\n`;
}

const WRITERS = { txt: asText, csv: asCsv, json: asJson, svf: asStackView };

/** Text, to be saved as UTF-8, from which `readCards` gets the same cards and title in any language. */
export function writeCards({ cards, title }: CardList, format: CardFormat): string {
  if (cards.length === 0) throw new InputError('There are no cards to save.');
  return WRITERS[format]({ cards, title: tidyTitle(title) });
}

export function formatOfFile(name: string): CardFormat | undefined {
  return CARD_FORMATS.find((format) => name.toLowerCase().endsWith(`.${format}`));
}
