import { paragraph } from '../../sheets/blocks';
import type { Sheet } from '../../sheets/sheet';
import { grouped } from '../../text/phrases';
import { written } from '../digits';
import { collatzSteps } from '../searches';

export const MOST_ROWS = 1000;

/** How the hits of a long search are tabulated, on screen and on paper. */
export interface HitTable<Hit> {
  readonly meaning: string;
  readonly head: readonly string[];
  readonly row: (hit: Hit) => string[];
}

export function narcissisticTable(base: number): HitTable<string> {
  return {
    meaning: 'Raise each digit to the number of digits and add: a narcissistic number gives itself.',
    head: base === 10 ? ['Number', 'Digits'] : [`In base ${base}`, 'Digits', 'In base 10'],
    row: (hit) => [written(hit, base), String(written(hit, base).length), ...(base === 10 ? [] : [hit])],
  };
}

export const COLLATZ_TABLE: HitTable<string> = {
  meaning:
    'Each of these starts takes more steps to reach 1 than any smaller one. Nothing is claimed beyond the bound.',
  head: ['Start', 'Steps'],
  row: (hit) => [grouped(hit), grouped(collatzSteps(BigInt(hit)))],
};

export const SOCIABLE_TABLE: HitTable<string[]> = {
  meaning:
    'The aliquot sum takes each number to the next, and the last to the first. A cycle is listed if none of its numbers is above the bound.',
  head: ['Cycle', 'Kind'],
  row: (hit) => [
    hit.join(' → '),
    ['Perfect', 'Amicable'][hit.length - 1] ?? `Sociable, ${hit.length} numbers`,
  ],
};

/** `count` is how many there are in all, if the search was finished. */
export function foundSheet<Hit>(
  title: string,
  { meaning, head, row }: HitTable<Hit>,
  hits: readonly Hit[],
  count?: number,
): Sheet {
  const rows = hits.slice(0, MOST_ROWS).map(row);
  const extent =
    rows.length === count
      ? `${grouped(count)} in all`
      : `The first ${grouped(rows.length)}${count ? ` of ${grouped(count)}` : ''}`;
  return {
    title,
    subtitle: extent,
    blocks: [paragraph(meaning), { kind: 'table', head, rows }],
  };
}
