import type { Frame } from '@shared/moves/frame';

/** In pixels, as `MoveFrame` and `Packet` lay cards out. */
const ROOM = { cardGap: 5, rowGap: 8, pileGap: 10, label: 24, caption: 18, badge: 28, partGap: 14 };
const CARD_ASPECT = 7 / 5;
const WIDEST = 76;
const NARROWEST = 26;

/** How much of its width a card shows below the next in a pile. */
export const PILE_SPREAD = 0.48;

export function isWholePacket({ heaps, piles }: Frame): boolean {
  return heaps.length === 1 && !piles;
}

function heightOf(frame: Frame, card: number, width: number): number {
  const rows = (count: number, gap: number): number =>
    Math.ceil(count / Math.max(1, Math.floor((width + gap) / (card + gap))));
  const row = card * CARD_ASPECT + ROOM.rowGap + (isWholePacket(frame) ? ROOM.caption : 0);
  const heaps = frame.heaps.reduce(
    (total, { cards }) => total + ROOM.label + ROOM.partGap + rows(cards.length, ROOM.cardGap) * row,
    0,
  );
  if (!frame.piles) return heaps;
  const deepest = Math.max(1, ...frame.piles.map(({ cards }) => cards.length));
  const pile = ROOM.label + ROOM.badge + ROOM.partGap + card * (CARD_ASPECT + PILE_SPREAD * (deepest - 1));
  return heaps + rows(frame.piles.length, ROOM.pileGap) * pile;
}

/** The widest card with which every frame fits, so that cards keep one size from step to step. */
export function fittingCardWidth(frames: readonly Frame[], width: number, height: number): number {
  let card = WIDEST;
  for (const frame of frames) while (card > NARROWEST && heightOf(frame, card, width) > height) card -= 2;
  return card;
}
