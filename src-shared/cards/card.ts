export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
/** In CHaSeD order. */
export const SUITS = ['C', 'H', 'S', 'D'] as const;
export const JOKER = 'JK';

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Colour = 'red' | 'black';

/** A card is its own code, in memory, in files and on the command line: `10H`, a rank alone, or `JK`. */
export type Card = `${Rank}${Suit}` | Rank | typeof JOKER;

/** What can lie on the table: a playing card, or a plain card with a number written on it. */
export type Face = Card | number;

export const PIPS: Record<Suit, string> = { C: '♣', H: '♥', S: '♠', D: '♦' };

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const CODES: ReadonlySet<unknown> = new Set([...DECK, ...RANKS, JOKER]);

export function isCard(value: unknown): value is Card {
  return CODES.has(value);
}

export function suitOf(face: Face): Suit | undefined {
  return typeof face === 'number' ? undefined : SUITS.find((suit) => face.endsWith(suit));
}

export function rankOf(face: Face): Rank | undefined {
  if (typeof face === 'number' || face === JOKER) return undefined;
  return (suitOf(face) ? face.slice(0, -1) : face) as Rank;
}

export function colourOf(face: Face): Colour | undefined {
  const suit = suitOf(face);
  return suit && (suit === 'H' || suit === 'D' ? 'red' : 'black');
}

/** Ace 1, Jack 11, Queen 12, King 13, joker 0. */
export function valueOf(face: Face): number {
  if (typeof face === 'number') return face;
  const rank = rankOf(face);
  return rank ? RANKS.indexOf(rank) + 1 : 0;
}

export function rankWithValue(value: number): Rank | undefined {
  return RANKS[value - 1];
}

/** For running text: `10♥`, `Q`, `Joker`, `−17`. */
export function shortName(face: Face): string {
  if (typeof face === 'number') return String(face).replace('-', '−');
  if (face === JOKER) return 'Joker';
  const suit = suitOf(face);
  return suit ? face.slice(0, -1) + PIPS[suit] : face;
}

/** `10♥ Q♠ 7♦`. */
export function shortNames(faces: readonly Face[]): string {
  return faces.map(shortName).join(' ');
}
