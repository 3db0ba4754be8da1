import { CARD_ASPECT } from '@shared/cards/art/drawing';
import type { Frame } from '@shared/moves/frame';

/** Lengths are in pixels. */
export interface FrameLayout {
  readonly cardWidth: number;
  /** The hand lies to the right of the piles, not below them. It suits a few deep piles. */
  readonly beside: boolean;
  /** A pile of more cards than this is pushed together, to take the same room. */
  readonly deepest: number;
}

/** As `MoveFrame` and `Packet` lay cards out. */
const ROOM = { cardGap: 5, rowGap: 8, pileGap: 10, label: 24, caption: 18, badge: 28, partGap: 14 };
const WIDEST = 92;
const NARROWEST = 26;
const HAND_SCALE = 0.62;

/** How much of a card shows above the next in a pile, as a share of its width. */
const PILE_SPREAD = 0.58;
export const DEEPEST_SPREAD = 14;

export function spreadOf(cards: number, { deepest }: FrameLayout): number {
  return cards <= deepest ? PILE_SPREAD : (PILE_SPREAD * (deepest - 1)) / (cards - 1);
}

export function isWholePacket({ heaps, piles }: Frame): boolean {
  return heaps.length === 1 && !piles;
}

/** While there are piles on the table, they matter more than the hand. */
export function heapCardWidth({ piles }: Frame, { cardWidth }: FrameLayout): number {
  return piles ? Math.max(NARROWEST, Math.round(cardWidth * HAND_SCALE)) : cardWidth;
}

function rowsOf(count: number, each: number, gap: number, width: number): number {
  return Math.ceil(count / Math.max(1, Math.floor((width + gap) / (each + gap))));
}

function heapsHeight(frame: Frame, layout: FrameLayout, width: number): number {
  const card = heapCardWidth(frame, layout);
  const row = card * CARD_ASPECT + ROOM.rowGap + (isWholePacket(frame) ? ROOM.caption : 0);
  const heights = frame.heaps.map(
    ({ cards }) => ROOM.label + rowsOf(cards.length, card, ROOM.cardGap, width) * row,
  );
  return heights.reduce((total, height) => total + height + ROOM.partGap, -ROOM.partGap);
}

function heightOf(frame: Frame, layout: FrameLayout, width: number): number {
  if (!frame.piles) return heapsHeight(frame, layout, width);
  const { cardWidth, beside } = layout;
  const deepest = Math.min(layout.deepest, Math.max(1, ...frame.piles.map(({ cards }) => cards.length)));
  const pile = ROOM.label + ROOM.badge + cardWidth * (CARD_ASPECT + PILE_SPREAD * (deepest - 1));
  if (!beside)
    return (
      rowsOf(frame.piles.length, cardWidth, ROOM.pileGap, width) * (pile + ROOM.partGap) +
      heapsHeight(frame, layout, width)
    );
  const fits = frame.piles.length * (cardWidth + ROOM.pileGap) <= width / 2;
  return fits ? Math.max(pile, heapsHeight(frame, layout, (width - ROOM.partGap) / 2)) : Infinity;
}

/** The widest cards with which all these frames fit, so that cards keep one size from step to step. */
export function fittingLayout(
  frames: readonly Frame[],
  width: number,
  height: number,
  deepest = DEEPEST_SPREAD,
): FrameLayout {
  const tallest = (layout: FrameLayout): number =>
    frames.reduce((most, frame) => Math.max(most, heightOf(frame, layout, width)), 0);
  const ways = (cardWidth: number): FrameLayout[] =>
    [false, true].map((beside) => ({ cardWidth, beside, deepest }));
  for (let cardWidth = WIDEST; cardWidth >= NARROWEST; cardWidth -= 2) {
    const fitting = ways(cardWidth).find((layout) =>
      frames.every((frame) => heightOf(frame, layout, width) <= height),
    );
    if (fitting) return fitting;
  }
  return ways(NARROWEST).reduce((below, beside) => (tallest(beside) < tallest(below) ? beside : below));
}
