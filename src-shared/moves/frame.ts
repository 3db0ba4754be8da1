import { range } from '../arithmetic';

/** Cards that lie together, named by their places from 0 before the move. */
export interface Heap {
  readonly label: string;
  /** Top first, as it would be if it were turned face down. */
  readonly cards: readonly number[];
  /** It is held face up, so its first card is the lowest. */
  readonly faceUp?: boolean;
}

/** The table at one moment of a move. */
export interface Frame {
  /** What has just been done. */
  readonly caption: string;
  /** The packet, and any part that has been separated from it. */
  readonly heaps: readonly Heap[];
  /** Piles on the table from left to right, each with its cards in the order dealt. */
  readonly piles?: readonly Heap[];
  /** The cards that have just moved. */
  readonly lit: readonly number[];
}

export function placesOf(size: number): number[] {
  return range(0, size - 1);
}

export function packetFrame(caption: string, cards: ArrayLike<number>, lit: readonly number[] = []): Frame {
  return { caption, heaps: [{ label: 'Packet', cards: Array.from(cards) }], lit };
}
