import { distinctRising } from '../arithmetic';
import { shortName } from '../cards/card';
import { listed } from '../text/phrases';
import { windowSums, type Clock } from './clock';
import { bestPlans, startsFromFace, type Plan, type Props, type Way } from './force/plans';
import { describeForce, describeOut, describePreparation } from './force/wording';

export interface Out {
  /** A negative total is used without its sign. */
  readonly total: number;
  readonly way: Way;
  readonly instruction: string;
}

export interface Force extends Props {
  readonly kind: 'cards' | 'book' | 'mixed';
  readonly title: string;
  /** What to predict, in one sentence. */
  readonly summary: string;
  readonly preparation: readonly string[];
  /** By rising total. */
  readonly outs: readonly Out[];
  /** The totals that have no out. */
  readonly leftOver: readonly number[];
}

export interface ClockForces {
  /** Every total that a spectator can reach, rising. */
  readonly totals: readonly number[];
  /** Those with an out for every total, best first. */
  readonly forces: readonly Force[];
  /** Only when `forces` is empty: the one that serves the most windows, if any serves one. */
  readonly nearest?: Force;
  /** The best force, or why there is none. */
  readonly summary: string;
}

const TITLES = { cards: 'With cards', book: 'With a book', mixed: 'With cards and a book' } as const;
const MOST_TOTALS_NAMED = 12;

function toForce({ card, page, ways }: Plan, totals: readonly number[]): Force {
  const props = { ...(card && { card }), ...(page !== undefined && { page }) };
  const kind = !card ? 'book' : page === undefined ? 'cards' : 'mixed';
  return {
    kind,
    ...props,
    title: TITLES[kind],
    summary: describeForce(props),
    preparation: describePreparation(props),
    outs: totals.flatMap((total) => {
      const way = ways.get(Math.abs(total));
      return way ? [{ total, way, instruction: describeOut(total, way, props) }] : [];
    }),
    leftOver: totals.filter((total) => !ways.has(Math.abs(total))),
  };
}

const countsFromFace = (plan: Plan) => [...plan.ways.values()].some(startsFromFace);

/** Two props are worth the trouble only if they do what one cannot, or spare a deck or a count from the face. */
function mixingHelps(mixed: Plan, cards: Plan | undefined, book: Plan | undefined): boolean {
  if (!cards) return !book;
  return mixed.decks < cards.decks || (countsFromFace(cards) && !countsFromFace(mixed));
}

function describeShortfall(totals: readonly number[], nearest: Force | undefined): string {
  if (!nearest) return 'No outs cover these totals: they are too large for a packet of cards or a book.';
  const { leftOver, outs } = nearest;
  const named = leftOver.slice(0, MOST_TOTALS_NAMED).map(shortName);
  const unnamed = leftOver.length - named.length;
  const left = listed(unnamed > 0 ? [...named, `${unnamed} more`] : named);
  return `No outs cover all ${totals.length} totals. The nearest force covers ${outs.length}, and leaves ${left}.`;
}

/** What to predict, and the out for each total that `window` adjacent cards can give. */
export function clockForces(clock: Clock, window: number): ClockForces {
  const sums = windowSums(clock, window);
  const totals = distinctRising(sums);
  const plans = bestPlans(sums.map(Math.abs));
  const candidates = [plans.cards, plans.book, plans.mixed];
  const [cards, book, mixed] = candidates.map((plan) => (plan?.missed === 0 ? plan : undefined));
  const forces = [
    ...(cards && cards.decks > 1 ? [book, cards] : [cards, book]),
    mixed && mixingHelps(mixed, cards, book) ? mixed : undefined,
  ].flatMap((plan) => (plan ? [toForce(plan, totals)] : []));
  if (forces[0]) return { totals, forces, summary: forces[0].summary };

  const [closest] = candidates.flatMap((plan) => plan ?? []).sort((a, b) => a.missed - b.missed);
  const nearest = closest && toForce(closest, totals);
  return { totals, forces, ...(nearest && { nearest }), summary: describeShortfall(totals, nearest) };
}
