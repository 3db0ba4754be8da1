import { writeCsv } from '../../text/csv';
import { MOST_ROWS, MOST_TERMS } from '../limits';

/** What can be listed for 1 card, 2 cards, 3 cards … */
export const SEQUENCES = {
  last: 'Place of the card dealt last',
  first: 'Turn at which the top card is dealt',
  moves: 'Moves in the whole deal',
  unders: 'Cards put under in the whole deal',
  pilePeriod: 'Deals into a pile that restore the packet',
  period: 'Deals that restore it, first card kept on top',
  stack: 'Stack triangle',
  order: 'Order triangle',
} as const;

export type SequenceKind = keyof typeof SEQUENCES;
export const SEQUENCE_KINDS = Object.keys(SEQUENCES) as [SequenceKind, ...SequenceKind[]];

export const PLOTTED = ['last', 'first', 'moves', 'unders', 'pilePeriod', 'period'] as const;

export const SEQUENCE_FORMATS = ['csv', 'b-file'] as const;
export type SequenceFormat = (typeof SEQUENCE_FORMATS)[number];

/** One row for each size from 1, in decimal: a single term, or a whole row of a triangle. */
export type Rows = readonly (readonly string[])[];

export function isTriangle(kind: SequenceKind): kind is 'stack' | 'order' {
  return kind === 'stack' || kind === 'order';
}

export function mostSizes(kind: SequenceKind): number {
  return isTriangle(kind) ? MOST_ROWS : MOST_TERMS;
}

export function writeSequence(kind: SequenceKind, rows: Rows, format: SequenceFormat): string {
  if (format === 'b-file')
    return rows
      .flat()
      .map((term, index) => `${index + 1} ${term}\n`)
      .join('');
  if (!isTriangle(kind)) return writeCsv([['cards', kind], ...rows.map((row, index) => [index + 1, ...row])]);
  return writeCsv([
    kind === 'stack' ? ['cards', 'place', 'turn'] : ['cards', 'turn', 'place'],
    ...rows.flatMap((row) => row.map((term, index) => [row.length, index + 1, term])),
  ]);
}
