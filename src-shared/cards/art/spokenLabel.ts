import { type Face, JOKER, shortName, type Suit, suitOf, valueOf } from '../card';

const RANK_WORDS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUIT_WORDS: Record<Suit, string> = { C: 'Clubs', H: 'Hearts', S: 'Spades', D: 'Diamonds' };

export function spokenLabel(face: Face | 'back'): string {
  if (face === 'back') return 'Face-down card';
  if (typeof face === 'number' || face === JOKER) return shortName(face);
  const rank = RANK_WORDS[valueOf(face) - 1]!;
  const suit = suitOf(face);
  return suit ? `${rank} of ${SUIT_WORDS[suit]}` : rank;
}
