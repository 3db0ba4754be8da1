import { range } from '../arithmetic';
import { DECK, JOKER, RANKS, shortName, type Face, type Suit } from '../cards/card';

const DECK_WITH_JOKERS = [...DECK, JOKER, JOKER] as const;

export const MOST_DECK_FACES = DECK_WITH_JOKERS.length;

/** The card of value `value` in a packet that runs in order: one suit where that is enough, or else number cards. */
export function faceOf(value: number, size: number, suit: Suit = 'S'): Face {
  return size <= RANKS.length ? `${RANKS[value - 1]!}${suit}` : value;
}

export function facesInOrder(size: number, suit?: Suit): Face[] {
  return range(1, size).map((value) => faceOf(value, size, suit));
}

/** From the top of a deck in suit order, with its two jokers last. */
export function deckFaces(size: number): Face[] {
  return size <= MOST_DECK_FACES ? DECK_WITH_JOKERS.slice(0, size) : range(1, size);
}

/** `the 5♠`, or `card 17`. */
export function cardCalled(value: number, size: number): string {
  const face = faceOf(value, size);
  return typeof face === 'number' ? `card ${face}` : `the ${shortName(face)}`;
}
