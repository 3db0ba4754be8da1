import { tally } from '../arithmetic';
import { counted, listed } from '../text/phrases';
import { DECK, JOKER, RANKS, shortName, suitOf, type Card } from './card';

export interface Survey {
  /** Cards that stand more than once. Jokers never count. */
  readonly duplicates: readonly Card[];
  /** From a deck of 52, or from Ace to King if no card has a suit. */
  readonly missing: readonly Card[];
  readonly sentences: readonly string[];
}

const MOST_NAMED = 13;

/** How a packet differs from a full deck. None of it is a mistake. */
export function surveyCards(cards: readonly Card[]): Survey {
  const copies = tally(cards);
  const duplicates = [...copies].filter(([card, count]) => card !== JOKER && count > 1);
  const suited = cards.some(suitOf);
  const missing = (suited ? DECK : RANKS).filter((card) => !copies.has(card));
  const repeats = duplicates.map(
    ([card, count]) => `${shortName(card)} (${count === 2 ? 'twice' : counted(count, 'time')})`,
  );
  const lacking =
    missing.length > MOST_NAMED ? counted(missing.length, 'card') : listed(missing.map(shortName));
  return {
    duplicates: duplicates.map(([card]) => card),
    missing,
    sentences: [
      ...(repeats.length > 0 ? [`Repeated: ${listed(repeats)}.`] : []),
      ...(missing.length > 0 ? [`Missing from ${suited ? 'a full deck' : 'Ace to King'}: ${lacking}.`] : []),
    ],
  };
}
