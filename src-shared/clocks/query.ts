import { z } from 'zod';
import { grouped } from '../text/phrases';
import { FEWEST_HOURS, MOST_HOURS } from './clock';
import {
  LARGEST_SUM,
  LARGEST_VALUE,
  LONGEST_SUM_LIST,
  MOST_CHOICES,
  MOST_PINS,
  SMALLEST_WINDOW,
} from './limits';
import type { SumRule } from './sumRule';

export type { SumRule };

export const SAMENESSES = ['none', 'rotation', 'reflection'] as const;

export interface Pin {
  /** Counted from 1. */
  readonly hour: number;
  readonly value: number;
}

export interface ClockQuery {
  readonly hours: number;
  readonly window: number;
  readonly sums: SumRule;
  readonly cycling: boolean;
  readonly distinctSums: boolean;
  readonly values: { readonly least: number; readonly most: number };
  readonly copies: number | 'any';
  readonly pins: readonly Pin[];
  /** Which rings are the same. Reflection includes rotation. */
  readonly upTo: (typeof SAMENESSES)[number];
}

const sum = z.int().min(-LARGEST_SUM).max(LARGEST_SUM);
const value = z.int().min(-LARGEST_VALUE).max(LARGEST_VALUE);

const sumRuleSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['any', 'prime', 'square', 'triangular']) }),
  z.object({ kind: z.literal('range'), least: sum, most: sum }),
  z.object({ kind: z.literal('list'), sums: z.array(sum).min(1).max(LONGEST_SUM_LIST) }),
  z.object({ kind: z.literal('multiple'), of: z.int().min(1).max(LARGEST_SUM) }),
]);

function findContradiction(query: ClockQuery): [field: keyof ClockQuery, message: string] | undefined {
  const { hours, window, sums, values } = query;
  const cycle = window * (window - 1);
  if (window >= hours) return ['window', `The window must be smaller than the ring of ${hours} hours.`];
  if (sums.kind === 'range' && sums.least > sums.most) return ['sums', 'The range of sums runs backwards.'];
  if (values.least > values.most) return ['values', 'The range of values runs backwards.'];
  const mostValues = Math.floor(MOST_CHOICES / hours);
  if (valueCount(query) > mostValues) {
    return ['values', `A search of ${hours} hours can choose from at most ${grouped(mostValues)} values.`];
  }
  if (query.pins.some(({ hour }) => hour > hours)) return ['pins', `A pin lies beyond hour ${hours}.`];
  if (query.cycling && hours % cycle !== 0) {
    return [
      'cycling',
      `A cycling clock with a window of ${window} needs a multiple of ${cycle} hours, not ${hours}.`,
    ];
  }
  return undefined;
}

export const clockQuerySchema: z.ZodType<ClockQuery> = z
  .object({
    hours: z.int().min(FEWEST_HOURS).max(MOST_HOURS),
    window: z.int().min(SMALLEST_WINDOW),
    sums: sumRuleSchema,
    cycling: z.boolean(),
    distinctSums: z.boolean(),
    values: z.object({ least: value, most: value }),
    copies: z.union([z.int().min(1), z.literal('any')]),
    pins: z.array(z.object({ hour: z.int().min(1), value })).max(MOST_PINS),
    upTo: z.enum(SAMENESSES),
  })
  .superRefine((query, context) => {
    const [field, message] = findContradiction(query) ?? [];
    if (field) context.addIssue({ code: 'custom', path: [field], message });
  });

/** How often one value can stand on the ring. */
export function copiesOfEach({ copies, hours }: ClockQuery): number {
  return copies === 'any' ? hours : Math.min(copies, hours);
}

export function valueCount({ values }: ClockQuery): number {
  return values.most - values.least + 1;
}
