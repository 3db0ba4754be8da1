// The part of the ring that is placed: an arc that grows from the anchor, at each end in turn.
// Its cells are numbered by their distance from the anchor, the ones before it with negative numbers.

import { between, bit } from '../common/bits';
import {
  anchorIsLeast,
  copies,
  distinctSums,
  hours,
  leastSum,
  leastTotal,
  MOST_HOURS,
  mostSum,
  mostTotal,
  pins,
  sumIsOpen,
  UNPINNED,
  valueCount,
  window,
} from './rules';

/** An end of the arc, as the direction in which it grows. */
export const FORWARD = 1;
export const BACKWARD = -1;

export let length = 0;
/** Copies of each value that are neither placed nor kept for a pin. */
export let stock = new StaticArray<i32>(0);
/** The values not yet placed, where `valuesFitSet`. */
export let unplaced: u64 = 0;

const cells = new StaticArray<i32>(MOST_HOURS);
/** The sum of the cells from the anchor up to, but without, each cell. */
const prefixSums = new StaticArray<i32>(2 * MOST_HOURS);
/** For each length of arc, bounds on the total of the gap that it leaves. */
const leastGapTotals = new StaticArray<i32>(MOST_HOURS + 1);
const mostGapTotals = new StaticArray<i32>(MOST_HOURS + 1);

export function prepareArc(): void {
  stock = new StaticArray<i32>(valueCount);
  stock.fill(copies);
  for (let place = 0; place < hours; place++) if (pins[place] !== UNPINNED) stock[pins[place]]--;
  unplaced = between(0, valueCount - 1);
  leastGapTotals[0] = leastTotal;
  mostGapTotals[0] = mostTotal;
}

export function gap(): i32 {
  return hours - length;
}

/** The end at which the next cell goes. Stored units rely on this order. */
export function growingEnd(): i32 {
  return length === 0 || length & 1 ? FORWARD : BACKWARD;
}

/** The prefix sum at which the arc stops. */
function edge(end: i32): i32 {
  if (length === 0) return 0;
  return end === FORWARD ? (length >> 1) + 1 : -((length - 1) >> 1);
}

/** The cell `steps` beyond an end: 1 is the first in the gap, 0 the last in the arc. */
export function cellBeyond(end: i32, steps: i32): i32 {
  return end === FORWARD ? edge(end) + steps - 1 : edge(end) - steps;
}

export function placeOf(cell: i32): i32 {
  return cell < 0 ? cell + hours : cell;
}

export function valueIn(cell: i32): i32 {
  return cells[cell & (MOST_HOURS - 1)];
}

/** The value in a place of the finished ring. */
export function valueAt(place: i32): i32 {
  return valueIn(place < edge(FORWARD) ? place : place - hours);
}

function prefixSum(point: i32): i32 {
  return prefixSums[point & (2 * MOST_HOURS - 1)];
}

/** The sum of the last `count` cells at one end. */
export function endSum(end: i32, count: i32): i32 {
  const point = edge(end);
  return end * (prefixSum(point) - prefixSum(point - end * count));
}

export function leastGapTotal(): i32 {
  return leastGapTotals[length];
}

export function mostGapTotal(): i32 {
  return mostGapTotals[length];
}

/** No value below this can go in the gap. */
export function leastValue(): i32 {
  return anchorIsLeast && length > 0 ? valueIn(0) : 0;
}

/** How many windows it takes to cover `count` cells. */
export function windowsOver(count: i32): i32 {
  return (count + window - 1) / window;
}

export function extend(value: i32): void {
  const end = growingEnd();
  const cell = cellBeyond(end, 1);
  const point = edge(end);
  cells[cell & (MOST_HOURS - 1)] = value;
  prefixSums[(point + end) & (2 * MOST_HOURS - 1)] = prefixSum(point) + end * value;
  if (pins[placeOf(cell)] === UNPINNED) stock[value]--;
  unplaced ^= bit(value);
  length++;
  if (distinctSums && length >= window) sumIsOpen[endSum(end, window)] = 0;

  let least = max(leastGapTotals[length - 1] - value, gap() * leastValue());
  let most = min(mostGapTotals[length - 1] - value, gap() * (valueCount - 1));
  // The gap, with a few cells from the far end, is a whole number of windows.
  const windows = windowsOver(gap());
  const overlap = windows * window - gap();
  if (overlap <= length) {
    const known = endSum(-end, overlap);
    least = max(least, windows * leastSum - known);
    most = min(most, windows * mostSum - known);
  }
  leastGapTotals[length] = least;
  mostGapTotals[length] = most;
}

export function retract(): void {
  const end = length === 1 ? FORWARD : -growingEnd();
  const cell = cellBeyond(end, 0);
  const value = valueIn(cell);
  if (distinctSums && length >= window) sumIsOpen[endSum(end, window)] = 1;
  if (pins[placeOf(cell)] === UNPINNED) stock[value]++;
  unplaced ^= bit(value);
  length--;
}

export function clearArc(): void {
  while (length > 0) retract();
}
