import { range } from '../arithmetic';
import { attempt, InputError, toError } from '../errors';
import { counted, grouped, quoted } from '../text/phrases';
import { readWholeNumber } from '../text/wholeNumber';
import { inRuns } from './causes';
import type { OpenNumber, Routine, Stretch } from './language/steps';
import { MOST_VALUES_TRIED, MOST_WORK } from './limits';
import { Budget } from './proof/budget';
import { judge } from './verdict';

/** The routine with one value for each `?`. */
export interface Trial {
  readonly values: readonly number[];
  /** `null` if it was too large to prove. */
  readonly holds: boolean | null;
  readonly summary: string;
}

export interface Design {
  /** By rising first value, and then by rising second. */
  readonly trials: readonly Trial[];
  readonly summary: string;
}

export const USUAL_RANGE = '1..30';

export const OPEN_VALUE = { least: -1_000_000_000, most: 1_000_000_000 };
/** Of the work allowed for one proof: a few values that are too large must not hold up all the others. */
const SHARE_OF_WORK = 0.1;
const MOST_RUNS_NAMED = 40;

/** `1..30`, `1-30`, `1 to 30`, or one number. */
export function readValueRange(text: string): Stretch {
  const [, from = text, to = from] =
    /^\s*([-−]?\d[\d,]*)\s*(?:\.{2,}|to|[-–…])\s*(\S+)\s*$/i.exec(text) ?? [];
  const [least, most] = [from, to].map((end) =>
    readWholeNumber(end, 'Each end of a range, as in 1..30,', OPEN_VALUE),
  );
  if (least! > most!)
    throw new InputError(`The range ${quoted(text)} runs backwards. Write ${most}..${least}.`);
  return [least!, most!];
}

export function checkRanges(ranges: readonly Stretch[]): void {
  if (ranges.reduce((count, [least, most]) => count * (most - least + 1), 1) > MOST_VALUES_TRIED)
    throw new InputError(`Up to ${counted(MOST_VALUES_TRIED, 'value')} can be tried. Narrow the range.`);
}

function combinationsOf(ranges: readonly Stretch[]): number[][] {
  checkRanges(ranges);
  return ranges.reduce<number[][]>(
    (starts, stretch) => starts.flatMap((start) => range(...stretch).map((value) => [...start, value])),
    [[]],
  );
}

function summaryOf(opens: readonly OpenNumber[], trials: readonly Trial[]): string {
  const working = trials.filter(({ holds }) => holds).map(({ values }) => values);
  const undecided = trials.filter(({ holds }) => holds === null).length;
  const tried = counted(trials.length, opens.length === 1 ? 'value' : 'pair');
  const found =
    working.length === 0
      ? `It ${undecided > 0 ? 'is proved' : 'works'} for none of the ${tried} tried.`
      : opens.length === 1
        ? `It works when ? is ${inRuns(working.flat(), 'or', MOST_RUNS_NAMED)}.`
        : `It works for ${grouped(working.length)} of the ${tried} tried.`;
  return undecided > 0 ? `${found} For ${grouped(undecided)}, it is too large to prove.` : found;
}

/** Proves the routine for every value of its open numbers within their ranges. */
export function design(
  routine: Routine,
  ranges: readonly Stretch[],
  memoryBytes?: number,
  report?: (fraction: number) => void,
): Design {
  const { opens } = routine;
  if (opens.length === 0)
    throw new InputError('No number is left open. Write ? in place of one, as in "under ?".');
  if (ranges.length !== opens.length)
    throw new InputError(
      `The routine has ${counted(opens.length, 'open number')}, but ${counted(ranges.length, 'range')}.`,
    );
  const trials = combinationsOf(ranges).map((values, index, all): Trial => {
    report?.(index / all.length);
    const budget = new Budget(memoryBytes, MOST_WORK * Math.max(SHARE_OF_WORK, 1 / all.length));
    const outcome = attempt(() => judge(routine, values, budget));
    if (outcome.ok) return { values, holds: outcome.value.holds, summary: outcome.value.summary };
    if (outcome.failure.kind === 'defect') throw toError(outcome.failure);
    return { values, holds: null, summary: outcome.failure.message };
  });
  return { trials, summary: summaryOf(opens, trials) };
}
