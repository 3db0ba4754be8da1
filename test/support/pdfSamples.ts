import { range } from '@shared/arithmetic';
import { DECK, shortName } from '@shared/cards/card';
import type { Block, Sheet } from '@shared/sheets/sheet';

export const sheetOf = (...blocks: Block[]): Sheet => ({ title: 'Sample', blocks });

export const words = (count: number) =>
  range(1, count)
    .map((place) => `w${place}`)
    .join(' ');

const ring = (hours: number): Block => ({
  kind: 'ring',
  faces: range(0, hours - 1).map((place) => DECK[(place * 7) % 52] ?? place),
  inner: range(1, hours).map(String),
  outer: range(1, hours).map((hour) => String(100 + hour)),
  centre: `A ring of ${hours} cards`,
});

export const DECK_CRIB: Block[] = [
  { kind: 'heading', text: 'New deck' },
  {
    kind: 'table',
    head: [],
    rows: range(0, 12).map((row) =>
      range(0, 3).map((column) => [
        `${column * 13 + row + 1}\u00a0`,
        { bold: shortName(DECK[column * 13 + row]) },
      ]),
    ),
  },
];

/** Every kind of block that flows from page to page. */
export const FLOWING: Sheet = {
  title: 'Every block: Ελληνικά, Кириллица',
  subtitle: 'A sheet that shows all that a sheet can hold',
  credit: 'The line at the foot of each page says whose idea the trick is.',
  blocks: [
    { kind: 'heading', text: 'Words' },
    {
      kind: 'paragraph',
      text: ['Find the ', { bold: '10♥' }, ' and the Q♠, ', { italic: 'face down' }, `. ${words(50)}`],
    },
    { kind: 'callout', text: [{ bold: 'Predict the 7♦. ' }, words(30)] },
    {
      kind: 'columns',
      columns: [
        [
          { kind: 'heading', text: 'Steps' },
          { kind: 'list', numbered: true, items: ['Cut.', words(25), 'x'.repeat(70)] },
        ],
        [
          { kind: 'heading', text: 'Points' },
          { kind: 'list', numbered: false, items: ['<b>', '=1+1'] },
          { kind: 'answerLines', lines: 2 },
        ],
      ],
    },
    { kind: 'cards', faces: [...DECK.slice(0, 23), 'JK', -17, 'Q'], labels: range(1, 26).map(String) },
    {
      kind: 'figure',
      width: 200,
      height: 80,
      marks: [
        { kind: 'card', x: 0, y: 0, width: 44, face: 'back' },
        { kind: 'path', d: 'M50 30H150', dash: 3 },
        { kind: 'path', d: 'M150 30l-8 -4v8Z', fill: 0 },
        { kind: 'card', x: 156, y: 0, width: 44, face: 'KD' },
        { kind: 'text', x: 100, y: 22, text: 'turn over', size: 9, align: 'centre' },
      ],
    },
    { kind: 'heading', text: 'A long table' },
    {
      kind: 'table',
      head: ['Total', 'Card', 'What to do'],
      rows: range(1, 30).map((row) => [String(row * 7), shortName(DECK[row]), words(row)]),
    },
    { kind: 'columns', columns: [[ring(3)], [ring(12)]] },
    ring(20),
    ring(30),
    ring(64),
    { kind: 'pageBreak' },
    { kind: 'cardColumns', faces: DECK, columns: 4 },
  ],
};

/** Every kind of block that is cut out. */
export const CUTTING: Sheet = {
  title: 'Cards to cut out',
  subtitle: 'Number cards, cribs and flash cards',
  blocks: [
    { kind: 'cutOuts', faces: [14, -17, 1000, 'KH', 'JK', 6] },
    {
      kind: 'cribs',
      cribs: [
        DECK_CRIB,
        [{ kind: 'cardColumns', faces: DECK, columns: 4 }],
        [{ kind: 'heading', text: 'Clock' }, ring(12), { kind: 'callout', text: 'Always 26.' }],
        [{ kind: 'cards', faces: DECK }],
      ],
    },
    { kind: 'flashCards', cards: DECK.slice(9, 13).map((front, place) => ({ front, back: place + 1 })) },
  ],
};
