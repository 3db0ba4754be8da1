import { cardArt } from '@shared/cards/art';
import { BORROWED } from '@shared/cards/art/borrowed';
import { spokenLabel } from '@shared/cards/art/spokenLabel';
import { DECK, RANKS, suitOf, valueOf } from '@shared/cards/card';
import { expect, test } from 'vitest';

const shapes = (drawing) => drawing.flatMap((part) => (part.parts ? shapes(part.parts) : [part]));

test('a spot card has as many pips as its value, and one in each index', () => {
  for (const card of DECK.filter((card) => valueOf(card) <= 10)) {
    const suit = suitOf(card);
    const pips = shapes(cardArt(card, 'full')).filter(({ d }) => d === BORROWED.pips[suit]);
    expect(pips.map(({ fill }) => fill)).toEqual(Array(valueOf(card) + 2).fill(`suit-${suit.toLowerCase()}`));
  }
});

test.each(['full', 'simple'])('no two %s faces look alike without colour', (detail) => {
  const faces = [...DECK, ...RANKS, 'JK', 'back', 0, 14, -14, 41, 1_000_000];
  const outlines = faces.map((face) =>
    shapes(cardArt(face, detail))
      .map(({ d }) => d)
      .join(),
  );
  expect(new Set(outlines).size).toBe(faces.length);
});

test('every court and the joker has its own figure', () => {
  const figures = Object.values(BORROWED.figures).map((figure) => figure.shapes[0].d);
  expect(new Set(figures).size).toBe(13);
});

test('a card has a spoken label', () => {
  expect(['10H', 'Q', 'JK', -17, 'back'].map(spokenLabel)).toEqual([
    'Ten of Hearts',
    'Queen',
    'Joker',
    '−17',
    'Face-down card',
  ]);
});
