import { sum } from '../../arithmetic';
import { type Face, JOKER, rankOf, shortName, type Suit, suitOf, valueOf } from '../card';
import { BACK } from './back';
import { BORROWED, type Figure } from './borrowed';
import {
  bothWays,
  CARD_HEIGHT,
  CARD_WIDTH,
  type Drawing,
  type Group,
  type Ink,
  placed,
  roundedBox,
} from './drawing';

/** `simple` is for cards too small for their pips to be counted. */
export type Detail = 'full' | 'simple';

type Point = readonly [x: number, y: number];

const SUIT_INKS: Record<Suit, Ink> = { C: 'suit-c', H: 'suit-h', S: 'suit-s', D: 'suit-d' };
const INDEX_X = -91;

const pairs = (...rows: number[]): Point[] => rows.flatMap((y) => [[-1, y] as const, [1, y] as const]);
const middles = (...rows: number[]): Point[] => rows.map((y) => [0, y]);

/** By value, from −1 to 1 both ways. */
const PIP_LAYOUTS: Record<number, readonly Point[]> = {
  2: middles(-1, 1),
  3: middles(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middles(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middles(-1 / 2)],
  8: [...pairs(-1, 0, 1), ...middles(-1 / 2, 1 / 2)],
  9: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middles(0)],
  10: [...pairs(-1, -1 / 3, 1 / 3, 1), ...middles(-2 / 3, 2 / 3)],
};

function pip(suit: Suit, x: number, y: number, size: number): Group {
  return placed([{ d: BORROWED.pips[suit], fill: SUIT_INKS[suit] }], x, y, size / 1000);
}

/** Centred on (x, y), or starting at x. Text too wide for its room is narrowed a little, then shrunk. */
function lettering(text: string, fill: Ink, [x, y]: Point, height: number, room: number, fromLeft = false) {
  const glyphs = [...text].flatMap((character) => BORROWED.glyphs[character] ?? []);
  const starts = glyphs.map((_, place) => sum(glyphs.slice(0, place).map(({ advance }) => advance)));
  const width = sum(glyphs.map(({ advance }) => advance));
  const scaleX = Math.min(height / 1000, room / width);
  const scaleY = Math.min(height / 1000, scaleX * (text.length > 2 ? 1.35 : 1.9));
  const letters = glyphs.map(({ d }, place) => placed([{ d, fill }], starts[place]!, 0));
  return placed(letters, fromLeft ? x : x - (width * scaleX) / 2, y + scaleY * 500, scaleX, -scaleY);
}

function figure({ shapes }: Figure, width: number, height: number): Group {
  return placed(shapes, -width / 2, -height / 2, width / 1300, height / 2000);
}

function court(art: Figure, suit: Suit): Drawing {
  // The halves overlap, so each layer of colour is laid both ways before the next.
  const layers = art.shapes.flatMap((shape) => bothWays([figure({ ...art, shapes: [shape] }, 136, 232)]));
  return [
    ...layers,
    ...bothWays([pip(suit, art.pipSide * 49, -95, 34)]),
    { d: roundedBox(136, 232, 2), stroke: 'card-blue', width: 1.4 },
  ];
}

function suitedMiddle(face: Face, suit: Suit): Drawing {
  const art = BORROWED.figures[face];
  if (art) return court(art, suit);
  const layout = PIP_LAYOUTS[valueOf(face)];
  if (!layout) return [pip(suit, 0, 0, suit === 'S' ? 150 : 120)];
  return layout.map(([x, y]) => pip(suit, x * 39, y * 108, y > 0 ? -49 : 49));
}

function suited(face: Face, suit: Suit, detail: Detail): Drawing {
  const rank = rankOf(face)!;
  const ink = SUIT_INKS[suit];
  if (detail === 'simple') {
    return [
      lettering(rank, ink, [-106, -92], 112, 190, true),
      pip(suit, -72, 22, 76),
      pip(suit, 40, 84, 132),
    ];
  }
  const index = [
    lettering(rank, ink, [INDEX_X, -127], 50, rank === '10' ? 48 : 42),
    pip(suit, INDEX_X, -70, 42),
  ];
  return [...suitedMiddle(face, suit), ...bothWays(index)];
}

function joker(detail: Detail): Drawing {
  const art = BORROWED.figures[JOKER]!;
  if (detail === 'simple') {
    return [
      placed([figure(art, 140, 215)], 30, 56),
      lettering(JOKER, 'card-blue', [-106, -108], 84, 190, true),
    ];
  }
  const word = [...'JOKER'].map((letter, row) =>
    lettering(letter, 'card-blue', [INDEX_X - 3, -140 + row * 33], 26, 40),
  );
  return [figure(art, 150, 231), ...bothWays(word)];
}

/** A number, or a rank of any suit. It has one way up, so that a 6 is never taken for a 9. */
function plain(face: Face, detail: Detail): Drawing {
  const text = shortName(face);
  const ink = typeof face === 'number' && face < 0 ? 'card-red' : 'card-ink';
  if (detail === 'simple') return [lettering(text, ink, [0, 0], 140, 212)];
  return [
    lettering(text, ink, [-108, -131], 44, text.length > 2 ? 110 : 56, true),
    lettering(text, ink, [0, 4], 120, 190),
    { d: 'M-62 96H-16M16 96H62', stroke: 'card-edge', width: 2 },
    { d: 'M0 88l8 8l-8 8l-8 -8Z', fill: 'card-edge' },
  ];
}

/** The card's own outline, which lies under its artwork. */
export const BLANK = roundedBox(CARD_WIDTH - 2, CARD_HEIGHT - 2, 16);

/** All that is printed on a card. One drawing serves the screen and the PDF. */
export function cardArt(face: Face | 'back', detail: Detail): Drawing {
  if (face === 'back') return BACK;
  if (face === JOKER) return joker(detail);
  const suit = suitOf(face);
  return suit ? suited(face, suit, detail) : plain(face, detail);
}
