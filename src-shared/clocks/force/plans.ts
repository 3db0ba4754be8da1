import { sum, tally } from '../../arithmetic';
import { DECK } from '../../cards/card';

/** How a number leads to the prediction, from the most natural way to the least, for each prop. */
const CARD_WAYS = ['lastDealt', 'nextCard', 'lastDealtFromFace', 'nextCardFromFace'] as const;
const BOOK_WAYS = ['thatPage', 'facingPage', 'turnOn', 'turnBack'] as const;
export type Way = (typeof CARD_WAYS)[number] | (typeof BOOK_WAYS)[number];

/** `place` counts from 1 at the top of a face-down packet of `packet` cards. */
export interface ForceCard {
  readonly place: number;
  readonly packet: number;
}

export interface Props {
  readonly card?: ForceCard;
  readonly page?: number;
}

export interface Plan extends Props {
  readonly ways: ReadonlyMap<number, Way>;
  /** How many windows have a total with no out. */
  readonly missed: number;
  readonly decks: number;
  readonly awkwardness: number;
}

const LARGEST_PACKET = 4 * DECK.length;
const LAST_PAGE = 999;

/**
 * Outs reach seven numbers at most, which 14 places and 21 pages can serve. With more numbers, a best
 * plan is still among the busiest so many, since each choice overlaps only a few of the others.
 */
const PLACES_TRIED = 14;
const PAGES_TRIED = 21;

export const usesCards = (way: Way) => CARD_WAYS.some((cardWay) => cardWay === way);
export const startsFromFace = (way: Way) => way === 'lastDealtFromFace' || way === 'nextCardFromFace';

const awkwardnessOf = (way: Way) => [...CARD_WAYS, ...BOOK_WAYS].indexOf(way) % CARD_WAYS.length;

function wayTo({ card, page }: Props, count: number): Way | undefined {
  if (card?.place === count) return 'lastDealt';
  if (card?.place === count + 1) return 'nextCard';
  if (page === count) return 'thatPage';
  if (page !== undefined && count > 0 && Math.abs(page - count) === 1) {
    // Left-hand pages are even, so an even page faces the odd page after it.
    if (Math.min(page, count) % 2 === 0) return 'facingPage';
    return count < page ? 'turnOn' : 'turnBack';
  }
  if (card && card.packet + 1 - card.place === count) return 'lastDealtFromFace';
  if (card && card.packet - card.place === count) return 'nextCardFromFace';
  return undefined;
}

function windowsServed({ card, page }: Props, windows: ReadonlyMap<number, number>): number {
  const reached = card
    ? [card.place - 1, card.place, card.packet - card.place, card.packet + 1 - card.place]
    : [];
  if (page !== undefined) reached.push(Math.max(1, page - 1), page, page + 1);
  return sum(reached.map((count, at) => (reached.indexOf(count) === at ? (windows.get(count) ?? 0) : 0)));
}

function planFor(props: Props, windows: ReadonlyMap<number, number>): Plan {
  const ways = new Map<number, Way>();
  let missed = 0;
  for (const [count, often] of windows) {
    const way = wayTo(props, count);
    if (way) ways.set(count, way);
    else missed += often;
  }
  const decks = Math.ceil((props.card?.packet ?? 0) / DECK.length);
  return { ...props, ways, missed, decks, awkwardness: sum([...ways.values()].map(awkwardnessOf)) };
}

function usesEveryProp({ card, page, ways }: Plan): boolean {
  const byCards = [...ways.values()].filter(usesCards).length;
  return (!card || byCards > 0) && (page === undefined || byCards < ways.size);
}

/** The targets from 1 to `most` that reach the most windows, where a number reaches itself plus each shift. */
function busiest(windows: ReadonlyMap<number, number>, shifts: readonly number[], most: number): number[] {
  const reach = new Map<number, number>();
  for (const [count, often] of windows) {
    for (const target of shifts.map((shift) => count + shift)) {
      if (target >= 1 && target <= most) reach.set(target, (reach.get(target) ?? 0) + often);
    }
  }
  return [...reach].sort(([a, reachOfA], [b, reachOfB]) => reachOfB - reachOfA || a - b).map(([at]) => at);
}

const isWholeDecks = ({ card }: Plan) => Number((card?.packet ?? 0) % DECK.length === 0);

function better(a: Plan, b: Plan): number {
  return (
    a.missed - b.missed ||
    a.decks - b.decks ||
    a.awkwardness - b.awkwardness ||
    isWholeDecks(b) - isWholeDecks(a) ||
    (a.card?.place ?? 0) - (b.card?.place ?? 0) ||
    (a.page ?? 0) - (b.page ?? 0)
  );
}

/** The best plan of each kind, for the numbers (none negative) that the windows give. */
export function bestPlans(counts: readonly number[]): Record<'cards' | 'book' | 'mixed', Plan | undefined> {
  const windows = tally(counts);
  const places = busiest(windows, [0, 1], LARGEST_PACKET).slice(0, PLACES_TRIED);
  const pages = busiest(new Map([...windows].filter(([count]) => count > 0)), [-1, 0, 1], LAST_PAGE).slice(
    0,
    PAGES_TRIED,
  );
  const cards = places.flatMap((place) =>
    [Math.ceil(place / DECK.length) * DECK.length, ...places.map((fromFace) => place + fromFace - 1)]
      .filter((packet) => packet > 1 && packet <= LARGEST_PACKET)
      .map((packet) => ({ place, packet })),
  );
  const bestOf = (choices: Props[]) => {
    const served = choices.map((props) => windowsServed(props, windows));
    const most = Math.max(...served);
    return choices
      .filter((_, at) => served[at] === most)
      .map((props) => planFor(props, windows))
      .filter(usesEveryProp)
      .sort(better)[0];
  };
  return {
    cards: bestOf(cards.map((card) => ({ card }))),
    book: bestOf(pages.map((page) => ({ page }))),
    mixed: bestOf(cards.flatMap((card) => pages.map((page) => ({ card, page })))),
  };
}
