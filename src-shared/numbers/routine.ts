import { range, sum } from '../arithmetic';
import { ordinal } from '../text/phrases';
import type { Cycles } from './cycles/find';
import { forceOf } from './cycles/force';
import { shapeOf } from './cycles/query';
import { digitsOf } from './digits';
import { ruleInstruction } from './rule';

/** The prover plays every start, so a routine is offered only for short numbers. */
const MOST_DIGITS = 4;
const LONGEST_ON_THE_WAY = 9;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

function splitting(length: number): string[] {
  return range(1, length).map(
    (place) => `let digit${place} = number${place > 1 ? ` / ${10 ** (place - 1)}` : ''} mod 10`,
  );
}

function subtraction(length: number): string[] {
  const sorting = range(1, length - 1).flatMap((low) =>
    range(low + 1, length).flatMap((high) => [
      `if digit${low} > digit${high}`,
      ...indented([`let spare = digit${low}`, `let digit${low} = digit${high}`, `let digit${high} = spare`]),
      'end',
    ]),
  );
  const number = (places: number[]) =>
    places
      .map((place, power) => `${10 ** power} * digit${place}`)
      .reverse()
      .join(' + ');
  return [
    ...sorting,
    `let largest = ${number(range(1, length))}`,
    `let smallest = ${number(range(1, length).reverse())}`,
    'let number = largest - smallest',
  ];
}

function addingPowers(length: number, power: number): string[] {
  const terms = range(1, length).map((place) => Array<string>(power).fill(`digit${place}`).join(' * '));
  return [`let number = ${terms.join(' + ')}`];
}

/** A force of one number, leading to a card by the sum of its digits; `undefined` if it cannot be put as a routine. */
export function forceRoutine(found: Cycles): string | undefined {
  const { rule, multipleOf = 1 } = found.query;
  const { kind, likeliest, steps, choice } = forceOf(found);
  const { size } = shapeOf(found.query);
  const forced = BigInt(likeliest.members[0]!);
  const isKaprekar = rule.kind === 'kaprekar' && !rule.dropZeros;
  const fits = rule.base === 10 && found.digits <= MOST_DIGITS && size <= LONGEST_ON_THE_WAY;
  if (kind !== 'number' || forced === 0n || !fits || !(isKaprekar || rule.kind === 'power')) return undefined;

  const place = sum(digitsOf(forced, 10));
  const largest = 10 ** found.digits - 1;
  const trick = [
    `say ${ruleInstruction(rule)} Go on until the answer stops changing.`,
    `repeat ${steps}`,
    ...indented([
      ...splitting(size),
      ...(rule.kind === 'power' ? addingPowers(size, rule.power) : subtraction(size)),
    ]),
    'end',
    `expect number = ${forced}`,
    'say Add up the digits of your answer, and count down to that card.',
    ...splitting(size),
    `let total = ${range(1, size)
      .map((digit) => `digit${digit}`)
      .join(' + ')}`,
    'expect card total is prediction',
  ];
  return [
    `title The ${forced} force`,
    `effect A number freely chosen leads to a card that you predicted.`,
    'packet full deck',
    `do Write down the name of the ${ordinal(place)} card.`,
    `note card ${place} as prediction`,
    `say Think of ${choice}.`,
    ...(isKaprekar
      ? [
          `spectator picks 0..${largest} as number`,
          '# A number whose digits are all alike is not allowed.',
          `if number mod ${largest / 9} != 0`,
          ...indented(trick),
          'end',
        ]
      : [
          `spectator picks 1..${Math.floor(largest / multipleOf)} as chosen`,
          `let number = ${multipleOf} * chosen`,
          ...trick,
        ]),
    '',
  ].join('\n');
}
