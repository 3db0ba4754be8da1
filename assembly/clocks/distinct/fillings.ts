// Lists the ways to fill a run of cells between two known stretches, when all sums must differ.
// A set of sums is kept by sum modulo 64. A filling is noted as the sums that it leaves open.

import { bit, lowestMember, sizeOf } from '../../common/bits';
import { spend } from '../../common/tally';
import { endSum } from '../arc';
import { window } from '../rules';

export const SHORTEST_RUN = 4;
export const LONGEST_RUN = 10;
/** A list keeps only this many fillings. Beyond that it still counts them. */
export const LIST_SIZE = 1024;

// Both are indexed by how many cells of the run are still empty.
const PREFIX_SUMS = memory.data(4 * 2 * LONGEST_RUN, 4);
/** The prefix sum one window on, where that lies at or beyond the far end and so is known from the start. */
const SUMS_AHEAD = memory.data(4 * (LONGEST_RUN + 1), 4);

let list: usize = 0;
let visits = 0;

function prefixSum(empty: i32): i32 {
  return load<i32>(empty << 2, PREFIX_SUMS);
}

function sumAhead(empty: i32): i32 {
  return load<i32>(empty << 2, SUMS_AHEAD);
}

/** 1 if two sums differ and are both open. */
function bothOpen(open: u64, one: i32, other: i32): i32 {
  return i32((open >> u64(one)) & ((open & ~bit(one)) >> u64(other))) & 1;
}

/** The windows of the last cell are all known once the one before it stands. */
function placeLastButOne(size: i32, fits: i32, open: u64, ending: i32, beginning: i32): i32 {
  store<u64>(list + ((size & (LIST_SIZE - 1)) << 3), open ^ bit(ending) ^ bit(beginning));
  return size + (fits & inline.always(bothOpen(open, ending, beginning)));
}

function fillLastTwo(size: i32, open: u64, sum: i32, one: i32, other: i32): i32 {
  const ending = sum - prefixSum(2 + window);
  const beginning = sumAhead(2) - sum;
  const fits = inline.always(bothOpen(open, ending, beginning));
  const left = open ^ bit(ending) ^ bit(beginning);
  const behind = sum - prefixSum(1 + window);
  const ahead = sumAhead(1) - sum;
  size = inline.always(placeLastButOne(size, fits, left, behind + one, ahead - one));
  return inline.always(placeLastButOne(size, fits, left, behind + other, ahead - other));
}

/** Tries all six orders without a branch, which costs less than the branches that would be mispredicted. */
function fillLastThree(size: i32, values: u64, open: u64, sum: i32): i32 {
  store<i32>(3 << 2, sum, PREFIX_SUMS);
  const first = lowestMember(values);
  const second = lowestMember(values & (values - 1));
  const third = sumAhead(window) - sum - first - second;
  size = inline.always(fillLastTwo(size, open, sum + first, second, third));
  size = inline.always(fillLastTwo(size, open, sum + second, first, third));
  return inline.always(fillLastTwo(size, open, sum + third, first, second));
}

function fill(size: i32, empty: i32, values: u64, open: u64, sum: i32): i32 {
  store<i32>(empty << 2, sum, PREFIX_SUMS);
  const behind = prefixSum(empty - 1 + window);
  const seesFarEnd = empty - 1 <= window;
  for (let rest = values & rotr<u64>(open, sum - behind); rest; rest &= rest - 1) {
    const value = lowestMember(rest);
    const next = sum + value;
    let left = open ^ bit(next - behind);
    if (seesFarEnd) {
      const closing = bit(sumAhead(empty - 1) - next);
      if (!(left & closing)) continue;
      left ^= closing;
    }
    visits++;
    size =
      empty > SHORTEST_RUN
        ? fill(size, empty - 1, values ^ bit(value), left, next)
        : fillLastThree(size, values ^ bit(value), left, next);
  }
  return size;
}

/**
 * Returns how many orders of `values` fit after one end of the arc. They must be more than a window.
 * @param beyond The sums of the first 0, 1 … `window - 1` cells that follow them.
 */
export function listFillings(target: usize, end: i32, values: u64, open: u64, beyond: StaticArray<i32>): i32 {
  const run = sizeOf(values);
  let total = 0;
  for (let rest = values; rest; rest &= rest - 1) total += lowestMember(rest);
  for (let cells = 0; cells < window; cells++) {
    store<i32>((run + cells) << 2, -endSum(end, cells), PREFIX_SUMS);
    store<i32>((window - cells) << 2, total + beyond[cells], SUMS_AHEAD);
  }
  list = target;
  visits = 1;
  const size = fill(0, run, values, open, 0);
  spend(4 * visits);
  return size;
}
