import { mod } from '../arithmetic';
import { inverse, type Permutation } from '../moves/permutation';
import { capitalised, grouped } from '../text/phrases';

/** A rule that can be done in the head, both ways. Either may be missing. */
export interface HeadRules {
  /** From a card's old place to its new one. */
  readonly goesTo?: string;
  /** From a new place to the old place of the card that is now there. */
  readonly cameFrom?: string;
}

/** The answer for a place; both count from 1. */
type Lookup = (place: number) => number;

const MOST_CASES = 3;

function holdsFor(first: number, last: number, stride: number, holds: (place: number) => boolean): boolean {
  for (let place = first; place <= last; place += stride) if (!holds(place)) return false;
  return true;
}

/** Each answer is the one before plus a constant, counting round. Faros, cuts and Peirce's deals are of this kind. */
function steppingRule(at: Lookup, size: number, last: number, modulus: number): string | undefined {
  const step = mod(at(2) - at(1), modulus);
  const rises = (place: number): boolean => {
    const next = at(place - 1) + step;
    return at(place) === (next > last ? next - modulus : next);
  };
  if (!holdsFor(2, last, 1, rises)) return undefined;
  const back = modulus - step;
  const falls = (place: number): boolean => {
    const next = at(place - 1) - back;
    return at(place) === (next < 1 ? next + modulus : next);
  };
  const falling = back < step && holdsFor(2, last, 1, falls);
  const wraps = at(last) !== at(1) + (last - 1) * (falling ? -back : step);
  const change = falling ? `take off ${grouped(back)}` : `add ${grouped(step)}`;
  const round = falling
    ? `under 1, add ${grouped(modulus)}`
    : `over ${grouped(last)}, take off ${grouped(modulus)}`;
  const bottom = last < size ? ' The bottom card stays.' : '';
  return `Start at ${grouped(at(1))} for the top card. For each card after it, ${change}${wraps ? `; ${round}` : ''}.${bottom}`;
}

/** What to do to a place to get `slope` times it, plus `offset`. */
function sumWords(slope: number, offset: number): string {
  const size = Math.abs(slope);
  const scaled = size === 1 ? '' : size === 2 ? 'double it' : `multiply by ${grouped(size)}`;
  const shifted =
    slope < 0
      ? `take ${scaled ? 'that' : 'it'} from ${grouped(offset)}`
      : offset === 0
        ? ''
        : `${offset < 0 ? 'take off' : 'add'} ${grouped(Math.abs(offset))}`;
  return [scaled, shifted].filter(Boolean).join(' and ') || 'no change';
}

/** A few stretches of places, each with a sum of its own, as after a milk shuffle or a COAT. */
function stretchRule(at: Lookup, size: number): string | undefined {
  const cases: string[] = [];
  for (let first = 1; first <= size;) {
    if (cases.length === MOST_CASES) return undefined;
    const slope = first < size ? at(first + 1) - at(first) : 1;
    let last = first;
    while (last < size && at(last + 1) - at(last) === slope) last++;
    // Any two places lie on a line, so a stretch that short is no rule.
    if (last === first + 1 && Math.abs(slope) > 2) return undefined;
    const places =
      first === last ? `place ${grouped(first)}` : `places ${grouped(first)} to ${grouped(last)}`;
    cases.push(`${capitalised(places)}: ${sumWords(slope, at(first) - slope * first)}.`);
    first = last + 1;
  }
  return cases.join(' ');
}

/** Odd and even places are each halved, as after a Monge shuffle. */
function halvingRule(at: Lookup, size: number): string | undefined {
  if (size < 4) return undefined;
  const cases = ['Odd', 'Even'].map((parity, index) => {
    const first = index + 1;
    const slope = at(first + 2) - at(first);
    if (
      Math.abs(slope) !== 1 ||
      !holdsFor(first + 2, size, 2, (place) => at(place) - at(place - 2) === slope)
    )
      return undefined;
    const before = sumWords(slope, 2 * at(first) - slope * first);
    return `${parity} places: ${before === 'no change' ? 'halve it' : `${before}, then halve`}.`;
  });
  return cases.includes(undefined) ? undefined : cases.join(' ');
}

function ruleFor({ source, size }: Permutation): string | undefined {
  const at: Lookup = (place) => source[place - 1]! + 1;
  if (holdsFor(1, size, 1, (place) => at(place) === place)) return 'Every card is where it began.';
  return (
    steppingRule(at, size, size, size) ??
    steppingRule(at, size, size, size + 1) ??
    steppingRule(at, size, size, size - 1) ??
    (at(size) === size ? steppingRule(at, size, size - 1, size - 1) : undefined) ??
    halvingRule(at, size) ??
    stretchRule(at, size)
  );
}

export function headRules(permutation: Permutation): HeadRules {
  return { goesTo: ruleFor(inverse(permutation)), cameFrom: ruleFor(permutation) };
}

export const RULE_TITLES: Record<keyof HeadRules, string> = {
  goesTo: 'Where each card goes',
  cameFrom: 'Where each card came from',
};
