import type { Language } from '../text/language';
import { RANKS, SUITS, rankOf, suitOf, type Card, type Rank, type Suit } from './card';

interface CardNames {
  /** Ace to King. */
  readonly ranks: string;
  /** Clubs, Hearts, Spades, Diamonds. */
  readonly suits: string;
  readonly joker: string;
  /** The word between rank and suit. A language without one puts the suit first. */
  readonly link?: string;
}

const NAMES: Record<Language, CardNames> = {
  en: {
    ranks: 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King',
    suits: 'Clubs Hearts Spades Diamonds',
    joker: 'Joker',
    link: 'of',
  },
  de: {
    ranks: 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König',
    suits: 'Kreuz Herz Pik Karo',
    joker: 'Joker',
  },
  fr: {
    ranks: 'as deux trois quatre cinq six sept huit neuf dix valet dame roi',
    suits: 'trèfle cœur pique carreau',
    joker: 'joker',
    link: 'de',
  },
  es: {
    ranks: 'as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey',
    suits: 'tréboles corazones picas diamantes',
    joker: 'comodín',
    link: 'de',
  },
  nl: {
    ranks: 'aas twee drie vier vijf zes zeven acht negen tien boer vrouw heer',
    suits: 'klaveren harten schoppen ruiten',
    joker: 'joker',
  },
  it: {
    ranks: 'asso due tre quattro cinque sei sette otto nove dieci fante donna re',
    suits: 'fiori cuori picche quadri',
    joker: 'jolly',
    link: 'di',
  },
};

export function rankName(rank: Rank, language: Language = 'en'): string {
  return NAMES[language].ranks.split(' ')[RANKS.indexOf(rank)]!;
}

export function suitName(suit: Suit, language: Language = 'en'): string {
  return NAMES[language].suits.split(' ')[SUITS.indexOf(suit)]!;
}

export function suitComesFirst(language: Language): boolean {
  return NAMES[language].link === undefined;
}

/** `Queen of Hearts`, `Herz Dame`, `dame de cœur`; for a card with no suit, its rank alone. */
export function cardName(card: Card, language: Language = 'en'): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!rank) return NAMES[language].joker;
  if (!suit) return rankName(rank, language);
  return suitComesFirst(language)
    ? `${suitName(suit, language)} ${rankName(rank, language)}`
    : `${rankName(rank, language)} ${NAMES[language].link} ${suitName(suit, language)}`;
}
