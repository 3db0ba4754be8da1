import { makePdf } from '@main/pdf/makePdf';
import { range } from '@shared/arithmetic';
import { DECK, shortName } from '@shared/cards/card';
import { beforeAll, describe, expect, test } from 'vitest';
import { cardsIn, narrowestMargin, near, pokerBoxes, readPdf } from '../../support/pdf';
import { CUTTING, DECK_CRIB, FLOWING, sheetOf, words } from '../../support/pdfSamples';

async function printed(sheets, paper = 'a4') {
  const { bytes, warnings } = await makePdf({ sheets, paper });
  return { ...(await readPdf(bytes)), warnings, size: bytes.length };
}

describe.each([
  ['a4', 595.28, 841.89],
  ['letter', 612, 792],
])('on %s', (paper, width, height) => {
  let flowing, cutting;
  beforeAll(async () => {
    flowing = await printed([FLOWING], paper);
    cutting = await printed([CUTTING], paper);
  });

  test('every page has the size of the paper', () => {
    for (const page of [...flowing.pages, ...cutting.pages]) expect(page).toMatchObject({ width, height });
  });

  test('nothing lies outside the margins', () => {
    for (const page of flowing.pages) expect(narrowestMargin(page)).toBeGreaterThan(41.9);
    for (const page of cutting.pages) expect(narrowestMargin(page)).toBeGreaterThan(18);
  });

  test('all four fonts are embedded', () => {
    expect(flowing.fonts).toHaveLength(4);
    for (const font of flowing.fonts)
      expect(font).toEqual({ name: expect.stringContaining('DejaVu'), isEmbedded: true });
  });

  test('every page has the credit and its number', () => {
    flowing.pages.forEach(({ text }, place) => {
      expect(text).toContain(`${FLOWING.credit} Deckwright · Page ${place + 1} of ${flowing.pages.length}`);
    });
  });

  test('a deck in four columns fills one page, in order', () => {
    const { text, cards } = flowing.pages.at(-1);
    expect(cardsIn(text)).toEqual(DECK.flatMap((card) => [shortName(card), shortName(card)]));
    expect(new Set(cards.map(({ left }) => Math.round(left))).size).toBe(4);
  });

  test('cut-outs and cribs are 180 by 252 points, beside a ruler of 50 mm', () => {
    const [cutOuts, cribs] = cutting.pages;
    expect([cutOuts, cribs].map((page) => pokerBoxes(page).length)).toEqual([6, 4]);
    for (const { shapes, text } of [cutOuts, cribs]) {
      expect(shapes.filter(({ left, right }) => near(((right - left) / 72) * 25.4, 50))).toHaveLength(1);
      expect(text).toContain('The ruler must measure 50 mm');
    }
  });

  test('a crib holds a whole deck inside its edges', async () => {
    const [page] = (await printed([sheetOf({ kind: 'cribs', cribs: [DECK_CRIB] })], paper)).pages;
    const [box] = pokerBoxes(page);
    const inside = page.items.filter(
      ({ left, top, right, bottom }) =>
        left > box.left && top > box.top && right < box.right && bottom < box.bottom,
    );
    expect(cardsIn(inside.map(({ text }) => text).join(' ')).sort()).toEqual(DECK.map(shortName).sort());
  });

  test('each flash card has its own back behind it', () => {
    const [fronts, backs] = cutting.pages.slice(2);
    expect(cardsIn(fronts.text)).toEqual(['10♣', 'J♣', 'Q♣', 'K♣']);
    expect(backs.items.slice(1, 5).map(({ text }) => text)).toEqual(['1', '2', '3', '4']);
    expect(backs.cards).toHaveLength(4);
    fronts.cards.forEach((front, place) => {
      expect(width - backs.cards[place].right).toBeCloseTo(front.left, 2);
      expect(backs.cards[place].top).toBeCloseTo(front.top, 2);
    });
  });
});

test('text reads back whole and in order over several pages', async () => {
  const { text, pages } = await printed([sheetOf({ kind: 'paragraph', text: words(2000) })]);
  expect(pages.length).toBeGreaterThan(1);
  expect(text.match(/w\d+/g).join(' ')).toBe(words(2000));
});

test('drawn cards read back in order', async () => {
  const faces = DECK.toReversed();
  const { text } = await printed([sheetOf({ kind: 'cards', faces }, { kind: 'ring', faces })]);
  expect(cardsIn(text)).toEqual([...faces, ...faces].map(shortName));
});

test('Latin, Greek and Cyrillic print as typed, and markup stays text', async () => {
  const title = '<b>Łódź</b> =1+1 (office) Τράπουλα Колода \\';
  const pdf = await printed([{ title, blocks: [{ kind: 'paragraph', text: 'Cafe\u0301 ♥\ufe0f' }] }]);
  expect(pdf.text).toContain(`${title} Café ♥`);
  expect(pdf).toMatchObject({ title, warnings: [] });
});

test('a character that the font lacks is named', async () => {
  const { text, warnings } = await printed([{ title: 'Magic 魔🎩魔', blocks: [] }]);
  expect(warnings).toEqual(['The font lacks "魔" (U+9B54) and "🎩" (U+1F3A9), so each prints as �.']);
  expect(text).toContain('Magic ���');
});

test('bound sheets each start a page', async () => {
  const { pages, title } = await printed(['Opener', 'Closer'].map((title) => ({ title, blocks: [] })));
  expect(pages.map(({ text }) => text)).toEqual([
    'Opener Deckwright · Page 1 of 2',
    'Closer Deckwright · Page 2 of 2',
  ]);
  expect(title).toBe('Opener and 1 more');
});

test('a face is stored once, however often it is shown', async () => {
  const kings = (count) => printed([sheetOf({ kind: 'cards', faces: range(1, count).map(() => 'KH') })]);
  expect((await kings(100)).size).toBeLessThan(1.5 * (await kings(1)).size);
});
