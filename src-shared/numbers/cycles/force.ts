import { counted, grouped } from '../../text/phrases';
import { shortened, written } from '../digits';
import { spelt } from '../orbit';
import type { Rule } from '../rule';
import type { Cycle, Cycles } from './find';
import { fallingBound, shapeOf } from './query';

export interface Force {
  /** `number`: every start ends at one number. `cycle`: in one longer cycle. */
  readonly kind: 'number' | 'cycle' | 'none';
  /** The cycle that most starts reach. */
  readonly likeliest: Cycle;
  /** The most steps that any start takes to it. */
  readonly steps: number;
  /** What the spectator is asked for, such as "any number of 4 digits, not all alike". */
  readonly choice: string;
  readonly summary: string;
}

/** `169 → 363601 → 1454`. */
export function cycleText(rule: Rule, { members }: Cycle, mostMembers = Infinity): string {
  const shown = members.slice(0, mostMembers).map((member) => spelt(rule, member));
  return (
    shown.join(' → ') + (members.length > mostMembers ? ` → … (${grouped(members.length)} numbers)` : '')
  );
}

export function shareOf(part: string, whole: string): number {
  return part === '0' ? 0 : Number(part) / Number(whole);
}

/** Never rounded to all or nothing. */
export function shareText(part: string, whole: string): string {
  if (part === '0' || part === whole) return part === '0' ? '0%' : '100%';
  const percent = 100 * shareOf(part, whole);
  return percent < 0.1 ? 'under 0.1%' : percent > 99.9 + 1e-9 ? 'over 99.9%' : `${percent.toFixed(1)}%`;
}

export function byBasin(cycles: readonly Cycle[]): Cycle[] {
  return [...cycles].sort((a, b) => Number(BigInt(b.basin) - BigInt(a.basin)));
}

/** Whether Kaprekar's 0 takes only the numbers whose digits are all alike, which a performer can rule out. */
function onlyRepeatsFail({ query: { rule }, cycles }: Cycles): boolean {
  return rule.kind === 'kaprekar' && cycles.length > 1 && BigInt(cycles[0]!.basin) <= rule.base;
}

function choiceOf(found: Cycles): string {
  const { rule, multipleOf = 1, digits } = found.query;
  if (rule.kind === 'kaprekar') {
    return `any number of ${counted(rule.digits, 'digit')}${onlyRepeatsFail(found) ? ', not all alike' : ''}`;
  }
  const kind = multipleOf === 1 ? 'any number' : `any multiple of ${multipleOf}`;
  return `${kind} of up to ${counted(digits ?? found.digits, 'digit')}`;
}

export function forceOf(found: Cycles): Force {
  const { rule } = found.query;
  const reached = byBasin(found.cycles.slice(onlyRepeatsFail(found) ? 1 : 0)).filter(
    ({ basin }) => basin !== '0',
  );
  const likeliest = reached[0] ?? found.cycles[0]!;
  const steps = Math.max(0, likeliest.histogram.length - 1);
  const choice = choiceOf(found);
  const single = likeliest.members.length === 1;
  const end = single ? cycleText(rule, likeliest) : `the cycle ${cycleText(rule, likeliest, 4)}`;
  const within = `within ${counted(steps, 'step')}`;
  const common = { likeliest, steps, choice };
  if (reached.length === 0)
    return { ...common, kind: 'none', summary: 'Not a force: there is no such start.' };
  if (reached.length > 1) {
    const share = shareText(likeliest.basin, found.starts);
    const summary = `Not a force: the starts end in ${grouped(reached.length)} different ways. The likeliest is ${end}, for ${share} of them.`;
    return { ...common, kind: 'none', summary };
  }
  const opening = `start from ${choice}, and you reach ${end} ${within}`;
  if (single) return { ...common, kind: 'number', summary: `A force: ${opening}.` };
  const summary = `A force of a cycle: ${opening}. Every one of its numbers turns up if you go on.`;
  return { ...common, kind: 'cycle', summary };
}

/** Why no cycle can have been missed, in a few sentences. */
export function proofOf({ query, multisets, risers }: Cycles): string[] {
  const { rule } = query;
  const searched = (which: string) =>
    `A step depends only on which digits a number has, not on their order, and all ${grouped(multisets)} combinations of ${which} were followed.`;
  if (rule.kind === 'kaprekar') {
    return ['A subtraction never makes a number longer.', searched(counted(rule.digits, 'digit'))];
  }
  const show = (value: bigint | string) =>
    shortened(rule.base === 10 ? grouped(value) : `${written(value, rule.base)} (base ${rule.base})`);
  const { digits, largestValue, bound } = fallingBound(rule);
  const sentences = [
    `No digit is worth more than ${show(largestValue)}, so a number of ${digits + 1} digits or more always gets shorter, and every number above ${show(bound)} falls.`,
    searched(`up to ${counted(shapeOf(query).size, 'digit')}`),
  ];
  if (!risers) return sentences;
  const { count, largest } = risers;
  const rising = largest
    ? `The step makes just ${counted(count, 'number')} larger, the largest being ${show(largest)}.`
    : 'The step never makes a number larger.';
  return [...sentences, rising];
}
