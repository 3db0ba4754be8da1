import { DECK, RANKS } from '@shared/cards/card';
import { cardName } from '@shared/cards/names';
import { readCardFile, readCards } from '@shared/cards/read';
import { surveyCards } from '@shared/cards/survey';
import { attempt } from '@shared/errors';
import { LANGUAGES } from '@shared/text/language';
import { describe, expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';

const codes = (text, language) => readCards(text, { language }).cards.join(' ');

describe('names', () => {
  test('follow the usage of each language', () => {
    expect(LANGUAGES.map((language) => cardName('KH', language))).toEqual([
      'King of Hearts',
      'Herz König',
      'roi de cœur',
      'rey de corazones',
      'harten heer',
      're di cuori',
    ]);
  });

  test.each(LANGUAGES)(
    'in %s are read in any case, with or without accents, commas and numbers',
    (language) => {
      const spellings = [
        (name) => name,
        (name) => name.toUpperCase(),
        (name) => name.normalize('NFD').replace(/\p{M}/gu, ''),
      ];
      for (const cards of [[...DECK, 'JK'], [...RANKS]]) {
        for (const spell of spellings) {
          const names = cards.map((card) => spell(cardName(card, language)));
          const numbered = (mark) => names.map((name, at) => `${at + 1}${mark}${name}`).join('\n');
          for (const text of [
            names.join(', '),
            names.join(' '),
            names.join('\r\n'),
            ...['. ', ' ', '\t', ' - '].map(numbered),
          ]) {
            expect(readCards(text, { language }).cards, text).toEqual(cards);
          }
        }
      }
    },
  );
});

test.each([
  ['the Ace of Spades and the two of hearts', 'AS 2H'],
  ['A ♠ K ♥', 'AS KH'],
  ['♠A♥10', 'AS 10H'],
  ['AhKd10c', 'AH KD 10C'],
  ['ＡＳ\u00a0kh\u200b', 'AS KH'],
  ['Jack to King of Hearts', 'JH QH KH'],
  ['4..A, 8H–10H', '4 3 2 A 8H 9H 10H'],
  ['9♥-4♣-K♦', '9H 4C KD'],
  ['AS -> KH', 'AS KH'],
  ['- AS\n- KH', 'AS KH'],
  ['#2 AS #1 KH', 'KH AS'],
  ['1.4C 2.10H', '4C 10H'],
  ['1.7\n2.K', '7 K'],
  ['AS,2\nKH,1', 'KH AS'],
  ['0,AS\n1,KH', 'AS KH'],
  ['1.0,AS\n2.0,KH', 'AS KH'],
  ['3, 8, 5.', '3 8 5'],
  ['A,Spades\n10,H', 'AS 10H'],
  ['Rank;Suit\rA;Spades\r11;H\r', 'AS JH'],
  ['sep=;\nMy stack;\n;\nPos.;Card\n2,00;AS\n1,00;KH\n;\n', 'KH AS'],
  ['No,Card,No,Card\n1,AS,3,2D\n2,KH,,', 'AS KH 2D'],
  ['| # | Card |\n|---|---|\n| 2 | AS |\n| 1 | KH |', 'KH AS'],
  ['```\nposition,card\n1,AS\n```', 'AS'],
  ['[AS, KH]', 'AS KH'],
  ['[{"rank":"A","suit":"S"},{"rank":10,"suit":"hearts"}]', 'AS 10H'],
  ['Herzdame Pik-As Kreuz10', 'QH AS 10C', 'de'],
  ['As Pik Dame Herz', 'AS QH', 'de'],
  ['as 2h', 'AS 2H', 'de'],
  ["l'as de pique et le 1 de trèfle", 'AS AC', 'fr'],
  ['hartenvrouw VS', 'QH QS', 'nl'],
  ['F♠ D♥ R♦', 'JS QH KD', 'it'],
])('reads %j', (text, cards, language) => expect(codes(text, language)).toBe(cards));

test.each([
  ['Nine of Harts\nTwo of Clubs', 'Harts', 'Did you mean "Hearts"?'],
  ['8X\nKD', '8X', 'Line 1'],
  ['Jocker\nAS', 'Jocker', 'Did you mean "Joker"?'],
  ['AS 2H then\n3D', 'then', 'not a card'],
  ['AS KH\r\nTotal 2', 'Total', 'Line 2'],
  ['Pik As', 'Pik', 'German'],
  ['12H', '12H', 'Did you mean QH?'],
  ['A? 4?', 'A?', 'save it as UTF-8'],
  ['AS Hearts', 'Hearts', 'no rank'],
  ['1H 2H', '1H', 'A♥ or 10♥'],
  ['2 A-K', 'A-K', 'a range or the two cards A and K'],
  ['A-KH-A-KC', 'A-KH-A-KC', 'ranges or single cards'],
  ['♠ A K Q', 'K', 'or no suit'],
  ['AS\n2. KH', '2.', 'a card or a place'],
  ['1 2 3\nAS KH 3D', '1', 'a card or a place'],
  ['1,7\n2,\n3,K', '2', 'one card for each number'],
  ['14\nAC\n4\n4H', '4', 'places, or the stack values'],
  ['position,card\n1,9D\n2,Дама', 'Дама', 'Line 3'],
  ['position,card\n1,9D\n2,', '2', 'has no card'],
  ['position,card\n1,9D,AS', 'AS', 'no heading'],
  ['["AS", "1Z"]', '1Z', 'not a card'],
  ['RC', 'RC', 'K♣ or K♥', 'fr'],
  ['as 2h K', 'as', 'an ace of no suit or A♠', 'de'],
])('refuses %j and points at %s', (text, culprit, cause, language) => {
  const { failure } = attempt(() => readCards(text, { language }));
  expect(failure.message).toContain(cause);
  expect(text.slice(failure.span.start, failure.span.end)).toBe(culprit);
});

test.each([
  ['', 'no cards'],
  ['["AS", "KH"', 'cut short'],
  ['{"deck": []}', 'must be a list of cards'],
  ['position,card\n1,"9D', 'never closed'],
  ['Slot,Card\n2,AS\n1,KH', 'order of the rows, or of the column "Slot"'],
  ['AS '.repeat(10_001), 'limit is 10,000'],
  ['A-KH '.repeat(800), 'limit is 10,000'],
  [' '.repeat(1_000_001), 'limit is 1,000,000'],
])('refuses a list as a whole (%#)', (text, cause) => expect(() => readCards(text)).toThrow(cause));

describe('what is not read as a card', () => {
  test.each(['Eight Kings', 'My pack', 'Stack 2', 'Ace of Spades trick', '=1+1', '<b>', 'Колода'])(
    'is reported as the title: %s',
    (title) => {
      expect(readCards(`${title}\n3S 9H`)).toEqual({
        cards: ['3S', '9H'],
        title,
        notes: [expect.stringContaining(title)],
      });
    },
  );

  test('is reported as a column left unread', () => {
    expect(readCards('Card,Notes\nAS,"top, card"\nKH,').notes).toEqual(['The column "Notes" was not read.']);
  });

  test('is never skipped among the cards', () => {
    const cards = fc.array(fc.constantFrom(...DECK), { minLength: 2, maxLength: 10 });
    const word = fc.stringMatching(/^[a-z]{0,3}[xw][a-z0-9]{0,3}x$/);
    checkProperty(
      fc.property(cards, word, fc.nat(), fc.constantFrom(' ', ',', '\n'), (list, stray, at, gap) => {
        const text = list.toSpliced(1 + (at % list.length), 0, stray).join(gap);
        expect(() => readCards(text)).toThrow(`"${stray}" is not a card`);
      }),
    );
  });
});

test('any text is read or refused, never a defect', () => {
  const pieces = [
    ...'-.,;:#()[]{}"\t\n ♠🂡',
    '..',
    'AS',
    'as',
    'K',
    '1',
    '2',
    '14',
    'of',
    'Herz',
    'card',
    'suit',
    'title',
    'no',
    'x',
    'BackDesign=',
  ];
  checkProperty(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }),
      fc.constantFrom('en', 'de'),
      (text, language) => {
        expect(attempt(() => readCards(text, { language })).failure?.kind).not.toBe('defect');
      },
    ),
    3000,
  );
});

describe('files', () => {
  test('may be UTF-16 or Windows-1252', () => {
    const unicodeText = Buffer.from('\ufeffPosition\tCard\r\n1\tA♠\r\n2\t10♥\r\n', 'utf16le');
    expect(readCardFile(unicodeText).cards).toEqual(['AS', '10H']);
    const western = Buffer.from('Dame de c\x9cur;Valet de tr\xe8fle', 'latin1');
    expect(readCardFile(western, { language: 'fr' }).cards).toEqual(['QH', 'JC']);
  });

  test('from StackView keep the order of their records, and say when they are short', () => {
    const read = (text) => readCardFile(Buffer.from(text), { name: 'DECK.SVF' });
    expect(read('2\r\nAC\r\n1\r\n4H\r\n')).toEqual({
      cards: ['AC', '4H'],
      notes: [expect.stringContaining('has 2 cards')],
    });
    expect(() => read('2\nAC\n1\n')).toThrow('Line 3: The stack value 1 has no card');
    expect(() => read('AC\n4H\n')).toThrow('needs a stack value');
  });

  test('are refused above the limit', () => {
    expect(() => readCardFile(new Uint8Array(1_000_001))).toThrow('limit is 1 MB');
  });
});

test('a survey names repeated and missing cards', () => {
  expect(surveyCards([...DECK.slice(2), 'KD', 'JK', 'JK'])).toEqual({
    duplicates: ['KD'],
    missing: ['AC', '2C'],
    sentences: ['Repeated: K♦ (twice).', 'Missing from a full deck: A♣ and 2♣.'],
  });
  expect(surveyCards(RANKS.slice(1)).missing).toEqual(['A']);
  expect(surveyCards(DECK).sentences).toEqual([]);
});

test.each([
  '// my stack\n["AS", "2H"]',
  '[\n  "AS", // my stack\n  "2H"\n]',
  '{\n// my stack\n"cards": ["AS"]}',
])('a comment in JSON is named as the mistake: %j', (text) =>
  expect(() => readCards(text)).toThrow(/JSON cannot hold a comment\. Remove "\/\/ my stack"/),
);
