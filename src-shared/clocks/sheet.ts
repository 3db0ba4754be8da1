import { range } from '../arithmetic';
import { shortName } from '../cards/card';
import type { Block, Sheet } from '../sheets/sheet';
import { listed } from '../text/phrases';
import { windowSums, type Clock } from './clock';
import { clockForces, type Force } from './force';
import { clockSetup, type ClockSetup } from './setup';
import { performance } from './sheet/performance';

export interface ClockSheetOptions {
  /** In place of "Volunteer Four Hours" or its like. */
  readonly title?: string;
  /** The force to perform, if the clock has one of this kind; otherwise its best. */
  readonly force?: Force['kind'];
}

const CREDIT = 'Magic clocks and Volunteer Four Hours are by Colm Mulcahy (Card Colm, October 2007).';
const SMALL_NUMBERS = 'Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve'.split(' ');
const MOST_TOTALS_LISTED = 7;

const heading = (text: string): Block => ({ kind: 'heading', text });
const paragraph = (text: string): Block => ({ kind: 'paragraph', text });
const steps = (items: readonly string[]): Block => ({ kind: 'list', numbered: true, items });

function describeTotals(totals: readonly number[]): string {
  const named = totals.map(shortName);
  return totals.length <= MOST_TOTALS_LISTED
    ? listed(named, 'or')
    : `one of ${totals.length} totals from ${named[0]} to ${named.at(-1)}`;
}

function clockFace({ faces }: ClockSetup, sums: readonly number[], window: number): Block[] {
  return [
    { kind: 'ring', faces, inner: range(1, faces.length).map(String), outer: sums.map(shortName) },
    paragraph(
      `Inside: the hour. Outside: the total of the ${window} cards that run clockwise from that hour.`,
    ),
  ];
}

function stack({ faces, summary, numberCards }: ClockSetup): Block[] {
  const cutOut =
    numberCards.length > 0
      ? ' Cut the number cards from the end of this sheet, and stick each on the face of a spare card so that all the backs match.'
      : '';
  return [
    heading('The order to stack'),
    paragraph(
      `Face down, with card 1 on top. Dealt clockwise from hour 1, the packet makes the clock. ${summary}${cutOut}`,
    ),
    { kind: 'cards', faces, labels: range(1, faces.length).map(String) },
  ];
}

function outs(force: Force): Block[] {
  const rows = force.outs.map(({ total, instruction }) => [{ bold: shortName(total) }, instruction] as const);
  return [
    heading('The outs'),
    { kind: 'table', head: ['Total', 'What to do'], rows: rows.map(([total, what]) => [[total], what]) },
  ];
}

/** All that a magician needs to perform Volunteer Four Hours, or its like, with this clock. */
export function clockSheet(clock: Clock, window: number, options: ClockSheetOptions = {}): Sheet {
  const setup = clockSetup(clock);
  const sums = windowSums(clock, window);
  const { totals, forces, nearest, summary } = clockForces(clock, window);
  const force = forces.find(({ kind }) => kind === options.force) ?? forces[0] ?? nearest;
  const size = SMALL_NUMBERS[window] ?? String(window);
  const show = performance({ setup, window: size.toLowerCase(), force });
  return {
    title: options.title?.trim() || `Volunteer ${size} Hours`,
    subtitle: `A clock of ${clock.length} hours on which any ${window} neighbours total ${describeTotals(totals)}`,
    credit: CREDIT,
    blocks: [
      heading('The effect'),
      paragraph(show.effect),
      ...clockFace(setup, sums, window),
      ...stack(setup),
      heading('The prediction'),
      { kind: 'callout', text: summary },
      ...(force ? [steps(force.preparation)] : []),
      heading('Performing'),
      steps(show.steps),
      ...(force ? outs(force) : []),
      ...setup.methods.flatMap(({ title, instructions }) => [heading(title), steps(instructions)]),
      ...(setup.numberCards.length > 0 ? [{ kind: 'cutOuts', faces: setup.numberCards } as const] : []),
    ],
  };
}
