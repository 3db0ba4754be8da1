import { range } from '../arithmetic';
import { shortName } from '../cards/card';
import { counted, grouped } from '../text/phrases';
import type { TableDeal, Turn } from './table';

/** A longer run of U is shown as one step. */
const LONGEST_RUN_SHOWN = 40;

/** Some cards go under, or one is dealt. */
export interface Step {
  /** From 0. */
  readonly turn: number;
  readonly kind: 'under' | 'deal';
  /** The moves of its turn that are done before it and after it. */
  readonly from: number;
  readonly to: number;
}

/** Original places, from 1. */
export interface Position {
  /** Top first. */
  readonly hand: readonly number[];
  /** In the order dealt. */
  readonly dealt: readonly number[];
}

export function stepsOf({ turns }: TableDeal): Step[] {
  return turns.flatMap(({ run }, turn): Step[] => [
    ...(run > LONGEST_RUN_SHOWN
      ? [{ turn, kind: 'under' as const, from: 0, to: run }]
      : range(1, run).map((to) => ({ turn, kind: 'under' as const, from: to - 1, to }))),
    { turn, kind: 'deal', from: run, to: run + 1 },
  ]);
}

/** After `step`, or at the start. */
export function positionAfter({ turns }: TableDeal, step: Step | undefined): Position {
  const done = step ? step.turn + (step.kind === 'deal' ? 1 : 0) : 0;
  const places = turns.map(({ place }) => place);
  const previous = places[done - 1] ?? 0;
  // Moving cards under never changes their order round the ring.
  const ring = places.slice(done).sort((a, b) => a - b);
  const top = ring.filter((place) => place < previous).length + (step?.kind === 'under' ? step.to : 0);
  return { hand: ring.map((_, depth) => ring[(top + depth) % ring.length]!), dealt: places.slice(0, done) };
}

function cardsMoved(run: number, held: number): string {
  return `${counted(run, 'card')}${run > held ? ` (the same as ${run % held})` : ''}`;
}

export function describeStep({ turns }: TableDeal, { turn, kind, from, to }: Step): string {
  const { card, run, held, said } = turns[turn]!;
  const letter = to - from === 1 ? said?.letters[from]?.toUpperCase() : undefined;
  const opening = letter ? `“${letter}”: ` : '';
  if (kind === 'deal') return `${opening}${letter ? 'deal' : 'Deal'} the top card: ${shortName(card)}.`;
  if (to - from > 1) return `Put ${cardsMoved(run, held)} under, one at a time.`;
  return `${opening}${letter ? 'put' : 'Put'} the top card under${run > 1 && !letter ? ` (${to} of ${run})` : ''}.`;
}

/** Building the packet is the deal undone, with whole laps of the packet left out. */
export function buildingSteps({ turns }: TableDeal): { turn: Turn; moved: number }[] {
  return turns.map((turn) => ({ turn, moved: turn.run % turn.held })).reverse();
}

export function describeBuilding({ card }: Turn, moved: number): string {
  const then = moved > 0 ? `, then move ${grouped(moved)} from the bottom to the top` : '';
  return `Put ${shortName(card)} face down on top${then}.`;
}
