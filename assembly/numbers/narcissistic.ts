import { nodes, spend } from '../common/tally';
import { add, allocate, digitOf, setShape, unsharedLength, width } from './longNumbers';

// Level 0 settles how often the highest digit stands, level 1 the next, and so on down to the digit 1.
// What is settled puts the sum between two bounds, and the digits that both begin with must be in the number.

const LARGEST_BASE = 36;
const NODES_A_CHOICE = 8;
const FINISHED = 0;
const PAUSED = 1;
const FOUND = 2;

let base = 0;
let length = 0;
/** For each digit, 0 to `length` times its power. */
let multiples: usize = 0;
/** For each level, the sum of the powers settled above it. */
let sums: usize = 0;
let zero: usize = 0;
let lower: usize = 0;
let upper: usize = 0;
const counts = new StaticArray<i32>(LARGEST_BASE);
/** For each level, how many places were still open above it. */
const open = new StaticArray<i32>(LARGEST_BASE);
const spare = new StaticArray<i32>(LARGEST_BASE);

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
    memory.copy(lower, power, width);
    for (let times = 1; times < digit; times++) add(power, power, lower);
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
  lower = allocate(1);
  upper = allocate(1);
  for (let digit = 1; digit < base; digit++) tabulate(digit);
  open[0] = length;
}

/** Settles `counts[level]`, and says whether any number can still have the counts so far. */
function admits(): bool {
  const digit = base - 1 - level;
  const sum = sumAbove(level + 1);
  let left = open[level] - counts[level];
  open[level + 1] = left;
  add(sum, sumAbove(level), multiple(digit, counts[level]));
  if (unsharedLength(sum, zero) > length) return false;
  add(upper, sum, multiple(digit - 1, left));
  const longest = unsharedLength(upper, zero);
  if (longest != length) return longest > length;

  for (let at = 0; at <= level; at++) spare[at] = counts[at];
  let least = sum;
  let known = length;
  // A lower digit that turns up among the leading digits uses an open place, which draws the bounds together again.
  while (true) {
    const leftBefore = left;
    for (const unknown = unsharedLength(least, upper); known > unknown; known--) {
      const leading = digitOf(upper, known - 1);
      if (leading >= digit) {
        if (--spare[base - 1 - leading] < 0) return false;
      } else {
        if (--left < 0) return false;
        add(lower, least, multiple(leading, 1));
        least = lower;
      }
    }
    if (left == leftBefore || known == 0) return true;
    add(upper, least, multiple(digit - 1, left));
  }
}

function moveOn(): void {
  while (level >= fixed && counts[level] == open[level]) level--;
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
  if (fixed == 0) counts[0] = 0;
}

/** Walks on to the next number, the end of the budget or the end of the walk. */
export function seek(budget: f64): i32 {
  while (!finished) {
    if (nodes >= <i64>budget && level >= fixed && (level > fixed || counts[level] > 0)) return PAUSED;
    spend(NODES_A_CHOICE);
    if (!admits()) {
      moveOn();
    } else if (level == base - 2) {
      moveOn();
      return FOUND;
    } else if (++level >= fixed) {
      counts[level] = 0;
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
