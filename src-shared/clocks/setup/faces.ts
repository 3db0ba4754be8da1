import {
  JOKER,
  SUITS,
  colourOf,
  isCard,
  rankWithValue,
  suitOf,
  valueOf,
  type Card,
  type Face,
  type Suit,
} from '../../cards/card';
import { capitalised, counted, listed } from '../../text/phrases';
import type { Clock } from '../clock';

export interface ClockFaces {
  /** One for each hour. No playing card stands twice, save the two jokers. */
  readonly faces: readonly Face[];
  /** The suits run Clubs, Hearts, Spades, Diamonds from the first hour. */
  readonly chased: boolean;
  /** When true, every red card is negative and every black one positive. */
  readonly redIsNegative: boolean;
  /** The values that one deck cannot supply, rising. */
  readonly numberCards: readonly number[];
  /** Where the cards come from. */
  readonly summary: string;
  /** What the spectator must be told before adding; empty when every card shows its number. */
  readonly counting: string;
}

const JOKERS_IN_A_DECK = 2;
const BLACK: readonly Suit[] = ['C', 'S'];
const RED: readonly Suit[] = ['H', 'D'];
const PICTURE_VALUES = [
  [1, 'an Ace counts 1'],
  [11, 'a Jack counts 11'],
  [12, 'a Queen counts 12'],
  [13, 'a King counts 13'],
  [0, 'a joker counts 0'],
] as const;

const chasedSuit = (place: number) => SUITS[place % SUITS.length]!;

function chooseFaces(clock: Clock, redIsNegative: boolean): Face[] {
  const faces: Face[] = [...clock];
  const taken = new Set<Card>();
  const suitsFor = (value: number) => (!redIsNegative ? SUITS : value < 0 ? RED : BLACK);
  const take = (place: number, suit: Suit) => {
    const value = faces[place];
    if (typeof value !== 'number' || !suitsFor(value).includes(suit)) return;
    const rank = rankWithValue(Math.abs(value));
    if (!rank || taken.has(`${rank}${suit}`)) return;
    faces[place] = `${rank}${suit}`;
    taken.add(`${rank}${suit}`);
  };
  clock.forEach((_, place) => take(place, chasedSuit(place)));
  clock.forEach((_, place) => SUITS.forEach((suit) => take(place, suit)));
  const zeros = clock.flatMap((value, place) => (value === 0 ? [place] : []));
  for (const place of zeros.slice(0, JOKERS_IN_A_DECK)) faces[place] = JOKER;
  return faces;
}

function describeSupply(hours: number, numberCards: number, chased: boolean): string {
  if (numberCards === hours) return `No deck has these values, so all ${hours} are number cards.`;
  if (numberCards > 0) {
    return `One deck supplies ${counted(hours - numberCards, 'card')}; the rest ${
      numberCards === 1 ? 'is 1 number card' : `are ${numberCards} number cards`
    }.`;
  }
  return `One deck supplies all ${hours} cards${
    chased ? ', with the suits in CHaSeD order: Clubs, Hearts, Spades, Diamonds' : ''
  }.`;
}

function describeCounting(sizesOnCards: readonly number[], redIsNegative: boolean): string {
  const rules = PICTURE_VALUES.filter(([value]) => sizesOnCards.includes(value)).map(([, rule]) => rule);
  return [
    rules.length > 0 && `${capitalised(listed(rules))}.`,
    redIsNegative && sizesOnCards.some(Boolean) && 'Black cards are added and red cards taken away.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Cards from one deck for as many hours as it can supply, and number cards for the rest. */
export function clockFaces(clock: Clock): ClockFaces {
  const redIsNegative = clock.some((value) => value < 0);
  const faces = chooseFaces(clock, redIsNegative);
  const numberCards = faces.filter((face) => typeof face === 'number').sort((a, b) => a - b);
  const chased = faces.every((face, place) => suitOf(face) === chasedSuit(place));
  return {
    faces,
    chased,
    redIsNegative,
    numberCards,
    summary:
      describeSupply(clock.length, numberCards.length, chased) +
      (faces.some((face) => redIsNegative && colourOf(face) === 'red') ? ' Red cards are negative.' : ''),
    counting: describeCounting(faces.filter(isCard).map(valueOf), redIsNegative),
  };
}
