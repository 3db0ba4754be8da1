import { inField } from '../errors';
import { type Bounds, readWholeNumber } from '../text/wholeNumber';
import type { MoneyKind, NumbersState } from './benchState';
import { type CyclesQuery, cyclesQuery } from './cycles/query';
import { readBase, readStart } from './digits';
import { ORBIT_STEPS, START_DIGITS } from './limits';
import { checkStart } from './orbit';
import { readRule, type Rule } from './rule';

const DETAILS = { kaprekar: 'kaprekarDigits', power: 'power', table: 'table' } as const;

function detailField({ rule }: NumbersState) {
  return rule === 'kaprekar' || rule === 'power' || rule === 'table' ? DETAILS[rule] : undefined;
}

function optional(text: string, subject: string, bounds: Bounds<number>): number | undefined {
  return text.trim() === '' ? undefined : readWholeNumber(text, subject, bounds);
}

export function usesDigits({ rule }: NumbersState): boolean {
  return rule !== 'aliquot' && rule !== 'collatz';
}

function typedRule(state: NumbersState): Rule {
  const base = usesDigits(state) ? inField('base', () => readBase(state.base)) : 10;
  const field = detailField(state);
  const options = { base, dropZeros: state.rule === 'kaprekar' && state.dropZeros };
  return field
    ? inField(field, () => readRule(`${state.rule}:${state[field]}`, options))
    : readRule(state.rule, options);
}

export function typedCycles(state: NumbersState): CyclesQuery {
  const rule = typedRule(state);
  const whole = inField(detailField(state) ?? 'base', () => cyclesQuery(rule));
  if (rule.kind === 'kaprekar') return whole;
  const multipleOf = inField('multipleOf', () =>
    optional(state.multipleOf, 'The divisor', { least: 1, most: rule.base - 1 }),
  );
  return inField('startDigits', () =>
    cyclesQuery(rule, {
      multipleOf,
      digits: optional(state.startDigits, 'The number of digits', START_DIGITS),
    }),
  );
}

export function typedOrbit(state: NumbersState): { rule: Rule; start: string; steps: number } {
  const rule = typedRule(state);
  const { value } = inField('start', () => readStart(state.start, rule.base));
  inField('start', () => checkStart(rule, value));
  const steps = inField('mostSteps', () => optional(state.mostSteps, 'The number of steps', ORBIT_STEPS));
  return { rule, start: String(value), steps: steps ?? ORBIT_STEPS.usual };
}

/** As `readMoney` takes it. */
export function typedMoney(kind: MoneyKind, { ownMoney }: NumbersState): string {
  return kind === 'own' ? ownMoney : kind;
}
