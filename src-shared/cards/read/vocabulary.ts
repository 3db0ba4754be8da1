import { LANGUAGES, type Language } from '../../text/language';
import { JOKER, RANKS, SUITS, type Card, type Rank, type Suit } from '../card';
import { cardName, rankName, suitName } from '../names';

export type Meaning =
  | { readonly kind: 'card'; readonly card: Card }
  | { readonly kind: 'rank'; readonly rank: Rank }
  | { readonly kind: 'suit'; readonly suit: Suit }
  /** "As" is the ace in some languages, and the code of the Ace of Spades in all. */
  | { readonly kind: 'aceOrCode' }
  | { readonly kind: 'ambiguous'; readonly readings: readonly [Card, Card] }
  /** Says nothing about which card is meant: "of", "the", "and". */
  | { readonly kind: 'filler' }
  | { readonly kind: 'to' };

/** Beyond the names that the product itself uses. Every word is already folded. */
interface OtherWords {
  readonly ranks: Partial<Record<Rank, string>>;
  readonly suits: Partial<Record<Suit, string>>;
  /** The letters in the corners of Jack, Queen and King. */
  readonly courts?: string;
  readonly fillers: string;
  readonly to: string;
}

const OTHER_WORDS: Record<Language, OtherWords> = {
  en: {
    ranks: { 2: 'deuce', 3: 'trey', J: 'knave' },
    suits: { C: 'club', H: 'heart', S: 'spade', D: 'diamond' },
    fillers: 'of the and',
    to: 'to through thru',
  },
  de: {
    ranks: { A: 'as', 2: 'zwo', 5: 'fuenf', J: 'bub bauer', K: 'koenig' },
    suits: { C: 'treff' },
    courts: 'bdk',
    fillers: 'der die das und',
    to: 'bis',
  },
  fr: {
    ranks: { Q: 'reine' },
    suits: { C: 'trefles', H: 'coeurs', S: 'piques', D: 'carreaux' },
    courts: 'vdr',
    fillers: 'de le la l et',
    to: 'au',
  },
  es: {
    ranks: { J: 'sota', Q: 'dama' },
    suits: { C: 'trebol', H: 'corazon', S: 'pica', D: 'diamante rombos' },
    fillers: 'de el la y',
    to: 'al',
  },
  nl: {
    ranks: { Q: 'dame', K: 'koning' },
    suits: { C: 'klaver' },
    courts: 'bvh',
    fillers: 'de het van en',
    to: 'tot',
  },
  it: {
    ranks: { J: 'jack', Q: 'regina' },
    suits: {},
    courts: 'fdr',
    fillers: 'di il la l e',
    to: 'al',
  },
};

const COURTS = ['J', 'Q', 'K'] as const;
/** What C would stand for in the languages whose hearts begin with it. */
const HEARTS_BEGIN_WITH_C: readonly Language[] = ['fr', 'es', 'it'];

/** Lower case, with no accents or ligatures, so that `Cœur`, `coeur` and `COEUR` are one word. */
export function fold(word: string): string {
  return word
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('ß', 'ss');
}

const words = (list = '') => list.split(' ').filter(Boolean);

function spelledWords(language: Language): [string, Meaning][] {
  const other = OTHER_WORDS[language];
  const ranks = RANKS.flatMap((rank) =>
    [fold(rankName(rank, language)), ...words(other.ranks[rank])].map((word) => ({ word, rank })),
  );
  const suits = SUITS.flatMap((suit) =>
    [fold(suitName(suit, language)), ...words(other.suits[suit])].map((word) => ({ word, suit })),
  );
  const courtLetters = [...(other.courts ?? '')].map((word, at) => ({ word, rank: COURTS[at]! }));
  const entries: [string, Meaning][] = [];
  for (const { word, suit } of suits) {
    entries.push([word, { kind: 'suit', suit }]);
    // German and Dutch run the two together: Herzdame, Pik10, schoppenaas.
    for (const { word: ending, rank } of [...ranks, ...RANKS.map((rank) => ({ word: fold(rank), rank }))]) {
      if (ending.length > 1 || /\d/.test(ending))
        entries.push([word + ending, { kind: 'card', card: `${rank}${suit}` }]);
    }
  }
  for (const { word, rank } of courtLetters) {
    for (const suit of SUITS) {
      const meaning: Meaning =
        suit === 'C' && HEARTS_BEGIN_WITH_C.includes(language)
          ? { kind: 'ambiguous', readings: [`${rank}C`, `${rank}H`] }
          : { kind: 'card', card: `${rank}${suit}` };
      entries.push([word + fold(suit), meaning]);
    }
  }
  for (const { word, rank } of [...ranks, ...courtLetters]) entries.push([word, { kind: 'rank', rank }]);
  for (const word of words(other.fillers)) entries.push([word, { kind: 'filler' }]);
  for (const word of words(other.to)) entries.push([word, { kind: 'to' }]);
  entries.push([fold(cardName(JOKER, language)), { kind: 'card', card: JOKER }]);
  return entries;
}

/** The same in every language. */
function codes(): [string, Meaning][] {
  const ranks = [...RANKS.map((rank) => [fold(rank), rank] as const), ['t', '10'], ['0', '10']] as const;
  return [
    ...words('jk jkr joker').map((word): [string, Meaning] => [word, { kind: 'card', card: JOKER }]),
    ...SUITS.map((suit): [string, Meaning] => [fold(suit), { kind: 'suit', suit }]),
    ...ranks.flatMap(([letter, rank]): [string, Meaning][] => [
      [letter, { kind: 'rank', rank }],
      ...SUITS.flatMap((suit) =>
        [letter + fold(suit), fold(suit) + letter].map((word): [string, Meaning] => [
          word,
          { kind: 'card', card: `${rank}${suit}` },
        ]),
      ),
    ]),
  ];
}

function buildVocabulary(language: Language): Map<string, Meaning> {
  const vocabulary = new Map(codes());
  for (const [word, meaning] of spelledWords(language)) {
    // A code never changes its meaning, so that what is written in one language reads back in another.
    if (vocabulary.get(word)?.kind !== 'card') vocabulary.set(word, meaning);
    else if (word === 'as') vocabulary.set(word, { kind: 'aceOrCode' });
  }
  for (const suit of SUITS) {
    const meaning = aceWrittenAsOne(suit, language);
    vocabulary.set(`1${fold(suit)}`, meaning).set(`${fold(suit)}1`, meaning);
  }
  return vocabulary;
}

/** French aces are marked 1. Elsewhere it is as likely to be a ten that lost its nought. */
export function aceWrittenAsOne(suit: Suit, language: Language): Meaning {
  return language === 'fr'
    ? { kind: 'card', card: `A${suit}` }
    : { kind: 'ambiguous', readings: [`A${suit}`, `10${suit}`] };
}

const vocabularies = new Map<Language, Map<string, Meaning>>();

export function vocabularyOf(language: Language): ReadonlyMap<string, Meaning> {
  if (!vocabularies.has(language)) vocabularies.set(language, buildVocabulary(language));
  return vocabularies.get(language)!;
}

export function languagesThatKnow(word: string): Language[] {
  return LANGUAGES.filter((language) => vocabularyOf(language).has(fold(word)));
}
