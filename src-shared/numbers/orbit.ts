import { InputError } from '../errors';
import { counted } from '../text/phrases';
import { shortened, written } from './digits';
import { LARGEST_FACTORED, ORBIT_STEPS } from './limits';
import { type Rule, widthOf } from './rule';
import { stepOf } from './step';

export interface Orbit {
  readonly rule: Rule;
  /** Decimal strings, each once, from the start. */
  readonly numbers: string[];
  /** The arithmetic done on each number. The last has some only if it leads back into a cycle. */
  readonly working: string[];
  /** `end` is Collatz's 1 or the aliquot sum's 0. With `steps` and `size`, a limit was met and nothing is known. */
  readonly ending: 'cycle' | 'end' | 'steps' | 'size';
  /** To the first number of the cycle, or else to the last number. */
  readonly steps: number;
}

export function checkStart(rule: Rule, start: bigint): void {
  if (rule.kind === 'kaprekar') {
    const { length } = written(start, rule.base);
    if (length <= rule.digits) return;
    throw new InputError(`The start has ${length} digits, but the subtraction is set for ${rule.digits}.`);
  }
  if (start < 1n) throw new InputError('The start must be 1 or more.');
  if (rule.kind === 'aliquot' && start > LARGEST_FACTORED) {
    throw new InputError('The aliquot sum is worked out for numbers up to 10^24.');
  }
}

export function followOrbit(rule: Rule, start: bigint, mostSteps: number = ORBIT_STEPS.usual): Orbit {
  checkStart(rule, start);
  const step = stepOf(rule);
  const end = rule.kind === 'collatz' ? 1n : rule.kind === 'aliquot' ? 0n : undefined;
  const places = new Map([[String(start), 0]]);
  const working: string[] = [];
  const ended = (ending: Orbit['ending'], steps = places.size - 1): Orbit => {
    return { rule, numbers: [...places.keys()], working, ending, steps };
  };
  for (let value = start; value !== end;) {
    if (rule.kind === 'aliquot' && value > LARGEST_FACTORED) return ended('size');
    const done = step(value);
    value = done.next;
    const earlier = places.get(String(value));
    if (earlier === undefined && working.length === mostSteps) return ended('steps');
    working.push(done.working);
    if (earlier !== undefined) return ended('cycle', earlier);
    places.set(String(value), places.size);
  }
  return ended('end');
}

export function isFinished({ ending }: Orbit): boolean {
  return ending === 'cycle' || ending === 'end';
}

/** A number as the spectator writes it. */
export function spelt(rule: Rule, value: string | bigint): string {
  return written(value, rule.base, widthOf(rule));
}

/** The number after so many steps. One step past the last, it is the first of the cycle again. */
export function numberAfter({ rule, numbers, steps }: Orbit, step: number): string {
  return spelt(rule, numbers[step] ?? numbers[steps]!);
}

/** `5432 − 2345 = 3087`, for a step counted from 1. */
export function equationOf(orbit: Orbit, step: number): string {
  return `${orbit.working[step - 1]} = ${shortened(numberAfter(orbit, step))}`;
}

export function describeOrbit(orbit: Orbit): string {
  const { numbers, ending, steps } = orbit;
  const [start, reached] = [0, steps].map((step) => shortened(numberAfter(orbit, step), 30));
  const after = `after ${counted(steps, 'step')}`;
  const length = numbers.length - steps;
  switch (ending) {
    case 'steps':
      return `Unfinished: ${start} has neither ended nor repeated ${after}, which is the limit.`;
    case 'size':
      return `Unfinished: ${start} passes 10^24 ${after}, and is not followed further.`;
    case 'end':
      return `${start} reaches ${reached} ${after}.`;
    case 'cycle':
      if (length === 1)
        return steps === 0
          ? `${start} gives itself.`
          : `${start} reaches ${reached} ${after}, and stays there.`;
      if (steps === 0) return `${start} comes back to itself after ${length} steps.`;
      return `${start} reaches ${reached} ${after}, and then goes round a cycle of ${length} numbers.`;
  }
}
