import { nodes, spend } from '../common/tally';
import { add, allocate, digitOf, setShape, unsharedLength, width } from './longNumbers';

// Level 0 settles how often the highest digit stands, level 1 the next, and so on down to the digit 1.
// What is settled puts the sum between two bounds, and the digits that both begin with must be in the number.

const LARGEST_BASE = 36;
const TALLY_BYTES = 48;
const NODES_A_CHOICE = 8;
const FINISHED = 0;
const PAUSED = 1;
const FOUND = 2;

let base = 0;
let length = 0;
/** For each digit, 0 to `length` times its power. */
let multiples: usize = 0;
let zero: usize = 0;
let upper: usize = 0;
const counts = new StaticArray<i32>(LARGEST_BASE);

// What is known on coming to each level. A place is taken once its digit is settled, or is seen among the leading digits.
/** The sum of the powers in the places taken. */
let sums: usize = 0;
const untaken = new StaticArray<i32>(LARGEST_BASE);
/** How many of the last digits have not been seen. */
const unseen = new StaticArray<i32>(LARGEST_BASE);
/** A byte for each digit: if it is settled, how many have yet to be seen; if not, how many have been. */
const tallies = memory.data(LARGEST_BASE * TALLY_BYTES, 16);

/** The walk has yet to try `counts[level]`. It never changes the counts of the first `fixed` levels. */
let level = 0;
let fixed = 0;
let finished = false;

function multiple(digit: i32, times: i32): usize {
  return multiples + (digit * (length + 1) + times) * width;
}

function sumAbove(at: i32): usize {
  return sums + at * width;
}

function tabulate(digit: i32): void {
  const power = multiple(digit, 1);
  store<u8>(power, 1);
  for (let exponent = 0; exponent < length; exponent++) {
    memory.copy(upper, power, width);
    for (let times = 1; times < digit; times++) add(power, power, upper);
  }
  for (let times = 2; times <= length; times++)
    add(multiple(digit, times), multiple(digit, times - 1), power);
}

export function openNarcissistic(newBase: i32, newLength: i32): void {
  base = newBase;
  length = newLength;
  // No sum reaches length * base^length, so with these extra digits none can overflow.
  let extra = 1;
  for (let room = base; room < length; room *= base) extra++;
  setShape(base, length + extra);
  multiples = allocate(base * (length + 1));
  sums = allocate(base);
  zero = allocate(1);
  upper = allocate(1);
  for (let digit = 1; digit < base; digit++) tabulate(digit);
  untaken[0] = length;
  unseen[0] = length;
}

/** How often the digit of a level has been seen already. */
function fewest(at: i32): i32 {
  return load<u8>(tallies + at * TALLY_BYTES + base - 1 - at);
}

/**
 * Settles `counts[level]`, and says whether any number can still have the counts so far. Its calls are inlined because
 * a short search is over before V8 would do so.
 */
function admits(): bool {
  const digit = base - 1 - level;
  const extra = counts[level] - fewest(level);
  let left = untaken[level] - extra;
  if (extra < 0 || left < 0) return false;
  const sum = sumAbove(level + 1);
  inline.always(add(sum, sumAbove(level), multiple(digit, extra)));
  inline.always(add(upper, sum, multiple(digit - 1, left)));
  let unknown = unseen[level];
  let differing = inline.always(unsharedLength(sum, upper));
  if (unknown === length && (unsharedLength(sum, zero) > length || unsharedLength(upper, zero) < length))
    return false;

  const tally = tallies + (level + 1) * TALLY_BYTES;
  for (let at = 0; at < base; at += 16) v128.store(tally + at, v128.load(tally - TALLY_BYTES + at));
  store<u8>(tally + digit, extra);
  while (unknown > differing) {
    const leading = digitOf(upper, --unknown);
    const count = <i32>load<u8>(tally + leading);
    if (leading >= digit) {
      if (count === 0) return false;
      store<u8>(tally + leading, count - 1);
    } else {
      // A lower digit takes a place, which draws the bounds together again.
      if (--left < 0) return false;
      store<u8>(tally + leading, count + 1);
      inline.always(add(sum, sum, multiple(leading, 1)));
      inline.always(add(upper, sum, multiple(digit - 1, left)));
      differing = inline.always(unsharedLength(sum, upper));
    }
  }
  untaken[level + 1] = left;
  unseen[level + 1] = unknown;
  return true;
}

function moveOn(): void {
  while (level >= fixed && counts[level] >= fewest(level) + untaken[level]) level--;
  if (level < fixed) finished = true;
  else counts[level]++;
}

export function setDigitCount(at: i32, count: i32): void {
  counts[at] = count;
}

/** Begins a walk of everything below the counts that have been set for the first `levels` levels. */
export function startBelow(levels: i32): void {
  fixed = levels;
  level = 0;
  finished = false;
  counts[fixed] = 0;
}

/** Walks on to the next number, the end of the budget or the end of the walk. */
export function seek(budget: f64): i32 {
  while (!finished) {
    if (nodes >= <i64>budget && level >= fixed && (level > fixed || counts[level] > fewest(level)))
      return PAUSED;
    spend(NODES_A_CHOICE);
    if (!admits()) {
      moveOn();
    } else if (level === base - 2) {
      moveOn();
      return FOUND;
    } else if (++level >= fixed) {
      counts[level] = fewest(level);
    }
  }
  return FINISHED;
}

/** Of the number just found, from the units. */
export function narcissisticDigitAt(place: i32): i32 {
  return digitOf(sumAbove(base - 1), place);
}

/** After a pause, the walk goes on from this many counts. */
export function walkDepth(): i32 {
  return level + 1;
}

export function digitCountAt(at: i32): i32 {
  return counts[at];
}
