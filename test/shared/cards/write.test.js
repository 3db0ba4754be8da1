import { DECK, RANKS } from '@shared/cards/card';
import { readCardFile } from '@shared/cards/read';
import { CARD_FORMATS, writeCards } from '@shared/cards/write';
import { LANGUAGES } from '@shared/text/language';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

const AWKWARD_TITLES = [
  '=1+1',
  "'=1",
  '<b>',
  'Ace of Spades trick',
  'AS',
  'position,card',
  'a;"b"',
  '"',
  '--',
  'sep=;',
  'BackDesign=x',
  'Title: x',
  '$&',
  'Колода ♠',
  '```',
];

const titles = fc.oneof(
  fc.constantFrom(undefined, ...AWKWARD_TITLES),
  fc.string({ unit: 'grapheme' }).map((text) => text.replace(/\s+/g, ' ').trim() || undefined),
  fc.string().map((text) => text.replace(/\s+/g, ' ').trim() || undefined),
);
const decks = fc.shuffledSubarray([...DECK], { minLength: 52 });
const packets = fc.oneof(
  ...[[...DECK, 'JK'], RANKS, ['AS', 'A', '2', '10', 'JK', 'KH']].map((cards) =>
    fc.array(fc.constantFrom(...cards), { minLength: 1, maxLength: 30 }),
  ),
);

test.each(CARD_FORMATS)('%s reads back unchanged, in any language and under any name', (format) => {
  const lists = fc.record({ cards: format === 'svf' ? decks : packets, title: titles });
  const readers = fc.record({
    language: fc.constantFrom(...LANGUAGES),
    name: fc.constantFrom(`a.${format}`, undefined),
  });
  checkProperty(
    fc.property(lists, readers, (list, options) => {
      const { cards, title } = readCardFile(Buffer.from(writeCards(list, format)), options);
      expect({ cards, title }).toEqual(list);
    }),
    300,
  );
});

test('a title in CSV is not a formula', () => {
  expect(writeCards({ cards: ['AS', '10H'], title: '=1+1' }, 'csv')).toBe(
    "position,card,title\n1,AS,'=1+1\n2,10H,\n",
  );
});

test('a StackView file has 52 records and then the back design', () => {
  const lines = writeCards({ cards: DECK }, 'svf').split('\r\n');
  expect(lines.slice(0, 4)).toEqual(['1', 'AC', '2', '2C']);
  expect(lines.slice(102)).toEqual(['52', 'KD', 'BackDesign=BicycleRiderRed', '']);
  expect(() => writeCards({ cards: DECK.with(0, 'JK') }, 'svf')).toThrow('each of the 52 cards once');
});
