import { fc } from './property.mjs';

/** Deals one move at a time. `nextMove` gives 'U' or 'D'. */
export function simulate(nextMove, size) {
  const hand = Array.from({ length: size }, (_, place) => place + 1);
  const order = [];
  let moves = 0;
  while (hand.length > 0) (nextMove(moves++) === 'U' ? hand : order).push(hand.shift());
  const stack = [];
  order.forEach((place, turn) => (stack[place - 1] = turn + 1));
  return { order, stack, moves, last: order.at(-1), first: stack[0] };
}

export function repeating(cycle, prefix = '') {
  return (move) => prefix[move] ?? cycle[(move - prefix.length) % cycle.length];
}

/** The moves of a list of runs of U, each followed by a D. */
export function afterRuns(runs) {
  return repeating(runs.map((run) => `${'U'.repeat(run)}D`).join(''));
}

export function dealing(pattern, more = {}) {
  return { pattern, words: 'numbers', language: 'en', corrections: '', repeat: false, ...more };
}

const times = ({ text, letters }, count) => ({
  text: count === 1 ? text : `${text}${count}`,
  letters: letters.repeat(count),
});
const joined = (parts) => ({
  text: parts.map(({ text }) => text).join(''),
  letters: parts.map(({ letters }) => letters).join(''),
});
const letter = fc
  .tuple(fc.constantFrom('U', 'D'), fc.constantFrom(1, 1, 1, 2, 3, 0, 11))
  .map(([move, count]) => times({ text: move, letters: move }, count));
const bracket = (inside) =>
  fc
    .tuple(inside, fc.integer({ min: 1, max: 3 }))
    .map(([{ text, letters }, count]) => times({ text: `(${text})`, letters }, count));
const some = (part) => fc.array(part, { minLength: 1, maxLength: 3 }).map(joined);
const stretch = some(fc.oneof(letter, letter, bracket(some(fc.oneof(letter, bracket(some(letter)))))));

/** A repeating pattern as it is typed, with its moves worked out apart from the reader. */
export const anyPattern = fc
  .tuple(
    fc.option(stretch, { freq: 2 }),
    stretch.filter(({ letters }) => letters.includes('D')),
  )
  .map(([prefix, cycle]) => ({
    text: prefix ? `${prefix.text} then ${cycle.text}` : cycle.text,
    nextMove: repeating(cycle.letters, prefix?.letters),
  }));
