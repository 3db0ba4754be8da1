export type SumRule =
  | { readonly kind: 'any' }
  | { readonly kind: 'range'; readonly least: number; readonly most: number }
  | { readonly kind: 'list'; readonly sums: readonly number[] }
  | { readonly kind: 'prime' | 'square' | 'triangular' }
  | { readonly kind: 'multiple'; readonly of: number };

export interface ClockQuery {
  readonly hours: number;
  readonly window: number;
  readonly sums: SumRule;
  readonly cycling: boolean;
  readonly distinctSums: boolean;
  readonly values: { readonly least: number; readonly most: number };
  readonly copies: number | 'any';
  /** Hours count from 1. */
  readonly pins: readonly { readonly hour: number; readonly value: number }[];
  readonly upTo: 'none' | 'rotation' | 'reflection';
}
