import { gcd, isPrime, range } from '../arithmetic';
import { InputError } from '../errors';
import { modulusOf, peircePickup, whyNoDeal, whyNoGather } from '../moves/gathering';
import type { PilesMove } from '../moves/move';
import { capitalised, counted, grouped, listed, ordinal } from '../text/phrases';
import { cardCalled } from './faces';
import { reciprocal } from './modular';

export interface Pack {
  readonly cards: number;
  /** One more card is imagined at the bottom. */
  readonly imagined: boolean;
}

export interface PeirceDeal extends Pack {
  readonly piles: number;
}

export interface PeirceFigures {
  readonly modulus: number;
  readonly pickup: Uint32Array;
  /** Peirce's M's. */
  readonly rounds: number[];
  /** Peirce's N's. */
  readonly convergents: number[];
  readonly reversedRounds: number[];
  readonly reversedConvergents: number[];
  /** The number of piles that undoes the deal. */
  readonly restore: number;
}

const MOST_COUNTS_NAMED = 8;

export function packModulus({ cards, imagined }: Pack): number {
  return modulusOf(cards, imagined);
}

export function peirceMove(piles: number, imagined = false): PilesMove {
  return { kind: 'piles', count: piles, facing: 'up', gather: { by: 'peirce', imagined } };
}

/** With a prime number of cards every count of piles works, so such a pack gains by imagining one. */
export function isOneShortOfPrime(cards: number): boolean {
  return cards > 2 && isPrime(cards + 1);
}

/** @param mayImagine False where the packet is also cut, which an imagined card does not survive. */
export function whyRuleFails({ cards, piles, imagined }: PeirceDeal, mayImagine = true): string | undefined {
  const noDeal = whyNoDeal(piles, cards);
  if (noDeal) return `${capitalised(noDeal)}.`;
  const reason = whyNoGather({ by: 'peirce', imagined }, piles, cards);
  if (!reason) return undefined;
  const offer = mayImagine && !imagined && isOneShortOfPrime(cards);
  return `${reason}.${offer ? ` With an imagined ${ordinal(cards + 1)} card, every count works.` : ''}`;
}

/** The continued fraction of modulus / piles, written with an odd number of terms. */
function roundsOf(modulus: number, piles: number): number[] {
  const terms: number[] = [];
  for (let [a, b] = [modulus, piles]; b > 0; [a, b] = [b, a % b]) terms.push(Math.floor(a / b));
  return terms.length % 2 === 1 ? terms : [...terms.slice(0, -1), terms.at(-1)! - 1, 1];
}

/** From 0 and 1, each is the last times the next round, plus the last but one. */
function convergentsOf(rounds: readonly number[]): number[] {
  const row = [0, 1];
  for (const round of rounds) row.push(round * row.at(-1)! + row.at(-2)!);
  return row;
}

export function peirceFigures(deal: PeirceDeal): PeirceFigures {
  const reason = whyRuleFails(deal);
  if (reason) throw new InputError(reason, { field: 'piles' });
  const modulus = packModulus(deal);
  const rounds = roundsOf(modulus, deal.piles);
  const convergents = convergentsOf(rounds);
  const reversedRounds = rounds.toReversed();
  return {
    modulus,
    pickup: peircePickup(modulus, deal.piles),
    rounds,
    convergents,
    reversedRounds,
    reversedConvergents: convergentsOf(reversedRounds),
    restore: convergents.at(-2)!,
  };
}

export function describeDeal({ piles }: PeirceDeal, { modulus, restore }: PeirceFigures): string {
  return (
    `Dealing into ${counted(piles, 'pile')} multiplies by ${grouped(piles)}: each place now holds the card from ` +
    `${grouped(piles)} times that place, counting round at ${grouped(modulus)}. ` +
    `A second deal into ${counted(restore, 'pile')} restores the order.`
  );
}

/** Every count of piles for which the rule works. */
export function workingPiles(pack: Pack): number[] {
  return range(1, pack.cards).filter((piles) => gcd(packModulus(pack), piles) === 1);
}

/** Peirce's question: every count of piles that brings the card from one place to another, fewest first. */
export function pilesToBring(pack: Pack, card: number, place: number): number[] {
  const modulus = packModulus(pack);
  const factor = gcd(place, modulus);
  if (gcd(card, modulus) !== factor) return [];
  const stride = modulus / factor;
  const counts: number[] = [];
  const fewest = ((card / factor) * reciprocal(place / factor, stride)) % stride || stride;
  for (let piles = fewest; piles <= pack.cards; piles += stride)
    if (gcd(piles, modulus) === 1) counts.push(piles);
  return counts;
}

export function describeBringing(pack: Pack, card: number, place: number, counts: readonly number[]): string {
  const modulus = packModulus(pack);
  const goal = `${cardCalled(card, pack.cards)} to ${place === 1 ? 'the top' : `place ${grouped(place)}`}`;
  if (counts.length === 0) {
    const why =
      card === modulus || place === modulus
        ? 'the bottom card always stays at the bottom'
        : `a card keeps to places that share the same factors with ${grouped(modulus)} as its own`;
    return `No count of piles brings ${goal}: ${why}.`;
  }
  const named = counts.slice(0, MOST_COUNTS_NAMED).map(grouped);
  const more =
    counts.length > named.length ? ` (and ${counted(counts.length - named.length, 'more count')})` : '';
  return `To bring ${goal}, deal into ${listed(named, 'or')} ${counts.at(-1) === 1 ? 'pile' : 'piles'}${more}.`;
}
