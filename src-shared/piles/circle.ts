import { range } from '../arithmetic';
import { InputError } from '../errors';
import type { Move } from '../moves/move';
import { capitalised, counted, grouped, listed } from '../text/phrases';
import { cardCalled } from './faces';
import { reciprocal, wrapped } from './modular';
import { isOneShortOfPrime, packModulus, peirceMove, whyRuleFails, workingPiles, type Pack } from './peirce';

/** The second counts of piles that complete the trick after a first. An offer of 1 means that no deal is needed. */
export interface Offer {
  readonly first: number;
  readonly second: readonly number[];
}

export interface Circle extends Pack {
  readonly modulus: number;
  /** The counts of piles that do it in one deal: those whose square is one short of a multiple of the modulus. */
  readonly multipliers: readonly number[];
  readonly offers: readonly Offer[];
}

/** How a card is found: `clockwise` leads to the card `pointer`, whose value counted the other way leads to it. */
export interface Finding {
  readonly clockwise: number;
  readonly pointer: number;
  readonly place: number;
}

function multipliersOf(modulus: number): number[] {
  return range(1, modulus - 1).filter((piles) => (piles * piles + 1) % modulus === 0);
}

export function circleOf(pack: Pack): Circle {
  const modulus = packModulus(pack);
  const multipliers = multipliersOf(modulus);
  const offers = (multipliers.length > 0 ? workingPiles(pack) : [])
    .filter((first) => first > 1)
    .map((first) => {
      const undone = reciprocal(first, modulus);
      return {
        first,
        second: multipliers.map((target) => (target * undone) % modulus).sort((a, b) => a - b),
      };
    });
  return { ...pack, modulus, multipliers, offers };
}

/** The sizes on either side of this one for which the trick works without an imagined card. */
export function nearestCircles(cards: number): number[] {
  const works = (size: number): boolean => multipliersOf(size).length > 0;
  let [below, above] = [cards - 1, cards + 1];
  while (below > 2 && !works(below)) below--;
  while (!works(above)) above++;
  return below > 2 ? [below, above] : [above];
}

export function describeCircle({ cards, imagined, modulus, multipliers }: Circle): string {
  const pack = `${counted(cards, 'card')}${imagined ? ' and an imagined one' : ''}`;
  if (multipliers.length > 0)
    return `With ${pack}, one deal into ${listed(multipliers.map(grouped), 'or')} piles makes a circle in which every card tells where another lies.`;
  const helps = !imagined && isOneShortOfPrime(cards) && multipliersOf(cards + 1).length > 0;
  return (
    `The trick cannot be done with ${pack}: no count of piles, times itself, is one short of a multiple of ${grouped(modulus)}. ` +
    `Try ${listed(nearestCircles(cards).map(grouped), 'or')} cards${helps ? ', or imagine a last card' : ''}.`
  );
}

export function offerWords({ second }: Offer): string {
  const deals = second.filter((piles) => piles > 1);
  return listed([...(deals.length < second.length ? ['no second deal'] : []), ...deals], 'or');
}

/** The values clockwise from place 1. The last is the zero card, real or imagined. */
export function circleValues(modulus: number, multiplier: number): number[] {
  return range(1, modulus).map((place) => wrapped(place * multiplier, modulus));
}

/** How many cards to cut, after the deals, to bring the zero card back to the face after a first cut of `cut`. */
function recutAfter(cut: number, modulus: number, multiplier: number): number {
  return wrapped(-cut * reciprocal(multiplier, modulus), modulus) % modulus;
}

export function findingOf(card: number, modulus: number, multiplier: number): Finding {
  const pointer = wrapped(card * multiplier, modulus);
  return { clockwise: card, pointer, place: wrapped(-pointer, modulus) };
}

export function describeFinding({ cards, modulus }: Circle, { clockwise, pointer }: Finding): string {
  const card = cardCalled(clockwise, cards);
  if (clockwise === modulus)
    return `${capitalised(card)} stands for zero: every count starts from it, so it finds itself.`;
  return `To find ${card}, count ${clockwise} clockwise and turn up ${cardCalled(pointer, cards)}. Count ${pointer} anticlockwise: there is ${card}.`;
}

/** One performance: the spectator's cut, the counts of piles in turn, and the cut that brings back the zero card. */
export interface CircleRun {
  readonly cut: number;
  readonly deals: readonly number[];
  readonly multiplier: number;
  readonly recut: number;
}

/** For a circle that has multipliers. With no `first`, one deal does it. */
export function circleRun(circle: Circle, cut = 0, first = circle.multipliers[0]!): CircleRun {
  const { modulus, imagined } = circle;
  if (imagined && cut > 0) throw new InputError('With an imagined card, nobody may cut.', { field: 'cut' });
  const reason = whyRuleFails({ ...circle, piles: first }, false);
  if (reason) throw new InputError(reason, { field: 'first' });
  const second = circle.offers.find((offer) => offer.first === first)?.second[0] ?? circle.multipliers[0]!;
  const multiplier = (first * second) % modulus;
  const deals = [first, second].filter((piles) => piles > 1);
  return { cut, deals, multiplier, recut: recutAfter(cut, modulus, multiplier) };
}

export function circleMoves({ imagined }: Circle, { cut, deals, recut }: CircleRun): Move[] {
  const cutting = (count: number): Move[] => (count > 0 ? [{ kind: 'cut', count }] : []);
  return [...cutting(cut), ...deals.map((piles) => peirceMove(piles, imagined)), ...cutting(recut)];
}

export function describeRun({ cards }: Circle, { cut, deals, recut }: CircleRun): string {
  const dealing = `deal into ${deals.join(' piles, then into ')} piles`;
  if (cut === 0) return `${capitalised(dealing)}.`;
  return `After a cut of ${cut}, ${dealing}. Then cut ${cardCalled(cards, cards)} to the face: that is a cut of ${recut}.`;
}
