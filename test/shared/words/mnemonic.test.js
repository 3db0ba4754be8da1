import { range } from '@shared/arithmetic';
import { CLASSICS } from '@shared/words/classics';
import { packetLaying, pileLaying } from '@shared/words/laying';
import { PLAIN_SPELLING, readSpelling } from '@shared/words/letters';
import { joinWords, problemsOf, readMnemonic, splitWords, works } from '@shared/words/mnemonic';
import { abstractPattern } from '@shared/words/pattern';
import { respellings } from '@shared/words/respelling';
import { whyNoPattern } from '@shared/words/size';
import { classicState, readTypedMnemonic, readTypedRules } from '@shared/words/typed';
import { wordsState } from '@shared/words/benchState';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';
import { plainlyValid } from '../../support/words.mjs';

const read = (text, group = 2, spelling = PLAIN_SPELLING) => readMnemonic(splitWords(text), group, spelling);
const problems = (...args) => problemsOf(read(...args)).map(({ text }) => text);

test.each(CLASSICS)('$words has the right verdict', (classic) => {
  expect(works(readTypedMnemonic({ accents: 'keep', ...classicState(classic) }))).toBe(!classic.misprint);
});

test('the verdict agrees with the definition', () => {
  const dealt = fc
    .constantFrom([3, 4, 2], [3, 2, 2], [3, 5, 3], [2, 3, 3])
    .chain(([rows, letters, group]) => {
      const cards = range(0, rows * letters - 1).map((card) => 'abcdefg'[Math.floor(card / group)]);
      return fc
        .tuple(fc.shuffledSubarray(cards, { minLength: cards.length }), fc.nat(40))
        .map(([order, spoilt]) => {
          const text = order.map((letter, at) => (at === spoilt ? 'a' : letter)).join('');
          return {
            group,
            words: range(0, rows - 1).map((row) => text.slice(row * letters, (row + 1) * letters)),
          };
        });
    });
  checkProperty(
    fc.property(
      dealt,
      ({ words, group }) => works(readMnemonic(words, group, PLAIN_SPELLING)) === plainlyValid(words, group),
    ),
    500,
  );
});

test('a failure names its letters and rows', () => {
  expect(problems('MUTUS DEDIT NOMEN COCUS')).toEqual([
    'U stands 3 times, in rows 1 and 4',
    'I stands once, in row 2',
  ]);
  expect(problems('abc abd cdd', 2)).toContain('A and B both stand in rows 1 and 2');
  expect(problems('aab abb', 3)).toEqual(['A and B both stand in rows 1 and 2']);
});

test('a misprint is mended by one letter, inside a phrase too', () => {
  expect(respellings(read('MUTUS DEDIT NOMEN COCUS'))).toEqual([{ row: 3, word: 'cocis' }]);
  expect(respellings(read('DAVID LOVEL "IN YAN" ABBEY'))).toContainEqual({ row: 2, word: 'in yon' });
});

test('equal letters, accents and case', () => {
  expect(works(read('MISAI TATLO NEMON VESUL'))).toBe(false);
  expect(works(read('MISAI TATLO NEMON VESUL', 2, readSpelling('v = w, W=u', 'keep')))).toBe(true);
  expect(works(read('MUTUS DÉDIT NOMEN COCIS'))).toBe(false);
  expect(works(read('MUTUS DÉDIT NOMEN COCIS', 2, readSpelling('', 'fold')))).toBe(true);
  expect(works(read('mutus DE\u0301DIT nom\u00e9n cocis'))).toBe(true);
  expect(works(read('ииб ййб', 2, readSpelling('', 'fold')))).toBe(true);
  expect(works(read('ΣΑΣ ΒΑΒ'))).toBe(true);
  expect(read('ßaß bab').grid[0]).toEqual(['ß', 'A', 'ß']);
  expect(() => readSpelling('VU', 'keep')).toThrow(/V=U/);
});

test('rows are parted by spaces, quotes, commas or lines', () => {
  const rows = ['DAVID', 'LOVEL', 'IN YON', 'ABBEY'];
  for (const text of ['DAVID LOVEL “IN YON” ABBEY', rows.join(' / '), rows.join('\n'), joinWords(rows)]) {
    expect(splitWords(text)).toEqual(rows);
  }
  expect(() => read('MUTUS DEDI NOMEN COCIS')).toThrow('"DEDI" has 4 letters and "MUTUS" has 5');
  expect(() => read('MUTUS ? ? COCIS')).toThrow(/only one row open/);
});

test('fixed rows may be phrases, with or without commas between them', () => {
  const { rules, ...spelling } = wordsState.initial;
  expect(readTypedRules({ ...rules, fixed: '3=in yon 1 = David' }, spelling).required).toEqual([
    { word: 'in yon', row: 3 },
    { word: 'david', row: 1 },
  ]);
});

test('every size that can have a pattern gets one that works', () => {
  const small = range(2, 7).flatMap((rows) =>
    range(2, 5).flatMap((group) => range(2, 30).map((letters) => ({ rows, letters, group }))),
  );
  const large = [
    { rows: 50, letters: 51, group: 2 },
    { rows: 50, letters: 60, group: 10 },
    { rows: 10, letters: 51, group: 3 },
  ];
  for (const size of [...small.filter((size) => !whyNoPattern(size)), ...large]) {
    const rows = abstractPattern(size).map((row) => row.split(row.includes(' ') ? ' ' : ''));
    expect(rows.map(({ length }) => length)).toEqual(Array(size.rows).fill(size.letters));
    expect(plainlyValid(rows, size.group)).toBe(true);
  }
  expect(() => abstractPattern({ rows: 4, letters: 6, group: 2 })).toThrow(/only 10 groups apart, not 12/);
  expect(() => abstractPattern({ rows: 3, letters: 3, group: 2 })).toThrow(/do not divide into pairs/);
});

test('a packet is laid letter by letter, and the New Deal row by row from its piles', () => {
  const { lays } = packetLaying(read('MUTUS DEDIT NOMEN COCIS'));
  expect(
    lays
      .slice(0, 6)
      .map(({ row, column }) => `${row + 1}${column + 1}`)
      .join(' '),
  ).toBe('11 33 12 14 13 25');
  const agora = read('AGORA METER SCOTS GIMIC');
  const piles = pileLaying(agora, 'MAGIC STORE').lays.map(({ card }) => 'MAGICSTORE'[Math.floor(card / 2)]);
  expect(piles.join('')).toBe('AGORAMETERSCOTSGIMIC');
  expect(() => pileLaying(agora, 'MAGIC STORY')).toThrow('lacks E; it adds Y');
});
