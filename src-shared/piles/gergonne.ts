import { distinctRising, range } from '../arithmetic';
import { pileOfPlace } from '../moves/gathering';
import type { Facing, PilesMove } from '../moves/move';
import { counted, grouped, listed, ordinal } from '../text/phrases';

/** The deal of the pile trick. After each, the spectator says which pile holds the card. */
export interface GergonneDeal {
  readonly cards: number;
  readonly piles: number;
  readonly facing: Facing;
}

export interface Gergonne extends GergonneDeal {
  /** For each round, the place from the top at which that pile is gathered. */
  readonly gathers: readonly number[];
}

/** Where the card at `place` lies after one round. The others keep their order, so the longer piles come first. */
function placeAfter({ cards, piles, facing }: GergonneDeal, place: number, gather: number): number {
  const [short, longPiles] = [Math.floor(cards / piles), cards % piles];
  const ownIsLong = pileOfPlace(place, piles) <= longPiles ? 1 : 0;
  const above = (gather - 1) * short + Math.min(gather - 1, longPiles - ownIsLong);
  const row = Math.ceil(place / piles);
  return above + (facing === 'up' ? row : short + ownIsLong + 1 - row);
}

function placesAfter(deal: GergonneDeal, places: readonly number[], gather: number): number[] {
  return distinctRising(places.map((place) => placeAfter(deal, place, gather)));
}

/** After each round, every place at which the chosen card can lie. */
export function possiblePlaces(trick: Gergonne): number[][] {
  let places = range(1, trick.cards);
  return trick.gathers.map((gather) => (places = placesAfter(trick, places, gather)));
}

/** For each place to which any chosen card can be sent in so many rounds, the gathers that send it there. */
export function gatherPlans(deal: GergonneDeal, rounds: number): Map<number, number[]> {
  interface Knowledge {
    readonly places: readonly number[];
    next?: readonly Knowledge[];
  }
  const known = new Map<string, Knowledge>();
  function knowledgeOf(places: readonly number[]): Knowledge {
    const key = places.join();
    if (!known.has(key)) known.set(key, { places });
    return known.get(key)!;
  }

  let plans = new Map<Knowledge, number[]>([[{ places: range(1, deal.cards) }, []]]);
  for (let round = 0; round < rounds; round++) {
    const longer = new Map<Knowledge, number[]>();
    for (const [knowledge, plan] of plans) {
      knowledge.next ??= range(1, deal.piles).map((gather) =>
        knowledgeOf(placesAfter(deal, knowledge.places, gather)),
      );
      knowledge.next.forEach((next, index) => longer.has(next) || longer.set(next, [...plan, index + 1]));
    }
    plans = longer;
  }
  const certain = [...plans].filter(([{ places }]) => places.length === 1);
  return new Map(certain.map(([{ places }, plan]) => [places[0]!, plan] as const).sort(([a], [b]) => a - b));
}

/** The moves that are made when the card at `place` is the chosen one. */
export function gergonneMoves(trick: Gergonne, place: number): PilesMove[] {
  let now = place;
  return trick.gathers.map((gather) => {
    const pile = pileOfPlace(now, trick.piles);
    now = placeAfter(trick, now, gather);
    return {
      kind: 'piles',
      count: trick.piles,
      facing: trick.facing,
      gather: { by: 'place', pile, place: gather },
    };
  });
}

/** `11`, `10 to 12`, `3, 5 or 6`. */
export function placesText(places: readonly number[]): string {
  const unbroken = places.length > 2 && places.at(-1)! - places[0]! === places.length - 1;
  return unbroken
    ? `${grouped(places[0]!)} to ${grouped(places.at(-1)!)}`
    : listed(places.map(grouped), 'or');
}

export function gatherName(gather: number, piles: number): string {
  if (gather === 1) return 'top';
  if (gather === piles) return 'bottom';
  return 2 * gather === piles + 1 ? 'middle' : ordinal(gather);
}

export function planText(plan: readonly number[], piles: number): string {
  return plan.map((gather) => gatherName(gather, piles)).join(', ');
}

export function describeGergonne(trick: Gergonne): string {
  const ends = possiblePlaces(trick).at(-1)!;
  const after = `After ${counted(trick.gathers.length, 'round')} the chosen card`;
  if (ends.length === 1) return `${after} is always at place ${placesText(ends)}.`;
  const oneMore = placesAfter(trick, ends, trick.gathers.at(-1)!);
  const advice = oneMore.length === 1 ? ` One more round would fix it at place ${placesText(oneMore)}.` : '';
  return `${after} can be at any of the places ${placesText(ends)}.${advice}`;
}

export function describePlan(
  deal: GergonneDeal,
  rounds: number,
  place: number,
  plans: ReadonlyMap<number, readonly number[]>,
): string {
  const plan = plans.get(place);
  if (plan)
    return `To send the card to place ${grouped(place)}, gather its pile in turn at: ${planText(plan, deal.piles)}.`;
  const nearest = [...plans.keys()].sort((a, b) => Math.abs(a - place) - Math.abs(b - place))[0];
  const advice = nearest === undefined ? 'Add a round.' : `Add a round, or try place ${grouped(nearest)}.`;
  return `No fixed way of gathering sends every card to place ${grouped(place)} in ${counted(rounds, 'round')}. ${advice}`;
}
