import { range } from '../arithmetic';
import { shortName } from '../cards/card';
import { bulletList, callout, heading, numberedCards, numberedList, paragraph } from '../sheets/blocks';
import type { Block, Sheet, Text } from '../sheets/sheet';
import { capitalised, inWords, listed } from '../text/phrases';
import { windowSums, type Clock } from './clock';
import { clockForces, type Force } from './force';
import { clockSetup } from './setup';
import { checks, effect, props, reset, steps, type Show } from './sheet/performance';

export interface ClockSheetOptions {
  /** In place of "Volunteer Four Hours" or its like. */
  readonly title?: string;
  /** The force to perform, if the clock has one of this kind; otherwise its best. */
  readonly force?: Force['kind'];
}

const CREDIT = 'Magic clocks and Volunteer Four Hours are by Colm Mulcahy (Card Colm, October 2007).';
const MOST_TOTALS_LISTED = 7;
/** A larger ring needs the whole width of the page. */
const MOST_HOURS_IN_A_COLUMN = 16;

const sideBySide = (...columns: Block[][]): Block => ({ kind: 'columns', columns });

function describeTotals(totals: readonly number[]): string {
  const named = totals.map(shortName);
  return totals.length <= MOST_TOTALS_LISTED
    ? listed(named, 'or')
    : `between ${named[0]} and ${named.at(-1)}`;
}

function introduction(show: Show): Block[] {
  const { setup, sums, window } = show;
  const ring: Block = {
    kind: 'ring',
    faces: setup.faces,
    inner: range(1, sums.length).map(String),
    outer: sums.map(shortName),
  };
  const what = [heading('The effect'), paragraph(effect(show))];
  const needs = [heading('You need'), bulletList(props(show))];
  const secret = [
    heading('The secret'),
    paragraph(
      `Any ${window} neighbours total ${show.totals}${setup.redIsNegative ? ', with red cards as negative' : ''}. In the picture, the hours stand inside the ring. Outside each card is the total of the ${window} that run clockwise from it.`,
    ),
  ];
  return sums.length <= MOST_HOURS_IN_A_COLUMN
    ? [sideBySide([...what, ...secret, ...needs], [ring])]
    : [ring, sideBySide(what, needs), ...secret];
}

function stack({ setup: { faces, summary, numberCards } }: Show): Block[] {
  const cutOut =
    numberCards.length > 0
      ? ' Cut those from the end of this sheet, and stick each on the face of a spare card so that the backs match.'
      : '';
  return [
    heading('The order to stack'),
    paragraph([{ bold: 'Face down, with the first card on top. ' }, summary + cutOut]),
    numberedCards(faces),
  ];
}

function methods({ setup }: Show): Block[] {
  return [
    heading('Other ways to set it up'),
    paragraph('Each leaves the clock on the table. Pick it up, face down, as you do to reset.'),
    ...setup.methods.map(({ title, instructions }) =>
      paragraph([{ bold: `${title}. ` }, instructions.join(' ')]),
    ),
  ];
}

function prediction({ force, sums }: Show, shortfall: string | undefined): Block[] {
  const summary = force?.summary ?? `Predict the total itself, ${shortName(sums[0]!)}.`;
  return [
    heading('The prediction'),
    callout([{ bold: summary }, ...(shortfall ? [`\n${shortfall}`] : [])]),
    numberedList(force?.preparation ?? ['Write it down and seal it in an envelope.']),
  ];
}

function outs({ force }: Show): Block[] {
  if (!force) return [];
  const rows = force.outs.map(({ total, instruction }): Text[] => [
    [{ bold: shortName(total) }],
    instruction,
  ]);
  if (force.leftOver.length > 0) rows.push(['Other', 'There is no out. The prediction will be wrong.']);
  return [heading('The outs'), { kind: 'table', head: ['Total', 'What to do'], rows }];
}

function alternatives(others: readonly Force[]): Block[] {
  const describe = ({ title, summary, outs }: Force) =>
    paragraph([
      { bold: `${title}. ` },
      summary,
      ...outs.flatMap(({ total, instruction }) => [{ bold: ` ${shortName(total)}: ` }, instruction]),
    ]);
  return others.length > 0 ? [heading('Another way to finish'), ...others.map(describe)] : [];
}

/** All that a magician needs to perform Volunteer Four Hours, or its like, with this clock. */
export function clockSheet(clock: Clock, window: number, options: ClockSheetOptions = {}): Sheet {
  const setup = clockSetup(clock);
  const { totals, forces, nearest, summary } = clockForces(clock, window);
  const force = forces.find(({ kind }) => kind === options.force) ?? forces[0] ?? nearest;
  const size = capitalised(inWords(window));
  const show = {
    setup,
    force,
    window: size.toLowerCase(),
    sums: windowSums(clock, window),
    totals: describeTotals(totals),
  };
  return {
    title: options.title?.trim() || `Volunteer ${size} Hours`,
    subtitle: `A clock of ${clock.length} hours on which any ${window} neighbours total ${show.totals}`,
    credit: CREDIT,
    blocks: [
      ...introduction(show),
      ...stack(show),
      ...methods(show),
      { kind: 'pageBreak' },
      ...prediction(show, forces.length === 0 ? summary : undefined),
      heading('Performing'),
      numberedList(steps(show)),
      ...outs(show),
      ...alternatives(forces.filter((other) => other !== force).slice(0, 1)),
      sideBySide(
        [heading('To check'), bulletList(checks(show))],
        [heading('To reset'), bulletList(reset(show))],
      ),
      ...(setup.numberCards.length > 0 ? [{ kind: 'cutOuts', faces: setup.numberCards } as const] : []),
    ],
  };
}
