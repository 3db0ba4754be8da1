// Counts the ways to fill a short gap when all sums must differ. The open sums are one set, by sum modulo 64.

import { bit, lowestMember } from '../common/bits';
import { addToTally, spend } from '../common/tally';
import { BACKWARD, endSum, FORWARD, gap, leastGapTotal, length, unplaced } from './arc';
import { keepsHits } from './finishedRing';
import { distinctSums, hasPins, hours, isPermutation, leastSum, mostSum, sumIsOpen, window } from './rules';

/** A longer gap would take too long between pauses. */
const LONGEST_GAP = 10;

// Both are indexed by how many cells of the gap are still empty.
const PREFIX_SUMS = memory.data(4 * 2 * LONGEST_GAP, 4);
/** The prefix sum one window on, where that lies at or beyond the far end and so is known from the start. */
const SUMS_AHEAD = memory.data(4 * (LONGEST_GAP + 1), 4);

let visits = 0;

function prefixSum(empty: i32): i32 {
  return load<i32>(empty << 2, PREFIX_SUMS);
}

function sumAhead(empty: i32): i32 {
  return load<i32>(empty << 2, SUMS_AHEAD);
}

/** 1 if the windows that end and that begin at the prefix sum `sum` have different sums, both open. */
function closes(sum: i32, open: u64, behind: i32, ahead: i32): u32 {
  const left = open & ~bit(sum - behind);
  return (<u32>((open >> (<u64>(sum - behind))) & (left >> (<u64>(ahead - sum))))) & 1;
}

function fillLastThree(values: u64, open: u64, sum: i32): u32 {
  const first = lowestMember(values);
  const second = lowestMember(values & (values - 1));
  const third = sumAhead(window) - sum - first - second;
  return (
    inline.always(fillLastTwo(sum + first, second, third, open)) +
    inline.always(fillLastTwo(sum + second, first, third, open)) +
    inline.always(fillLastTwo(sum + third, first, second, open))
  );
}

function fillLastTwo(sum: i32, one: i32, other: i32, open: u64): u32 {
  const left = open & ~bit(sum - prefixSum(2 + window)) & ~bit(sumAhead(2) - sum);
  const behind = prefixSum(1 + window);
  const ahead = sumAhead(1);
  const fits = inline.always(closes(sum, open, prefixSum(2 + window), sumAhead(2)));
  return (
    fits * inline.always(closes(sum + one, left, behind, ahead) + closes(sum + other, left, behind, ahead))
  );
}

function fill(empty: i32, values: u64, open: u64, sum: i32): u32 {
  store<i32>(empty << 2, sum, PREFIX_SUMS);
  const behind = prefixSum(empty - 1 + window);
  const seesFarEnd = empty - 1 <= window;
  let ways: u32 = 0;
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
    if (empty > 4) ways += fill(empty - 1, values ^ bit(value), left, next);
    else {
      store<i32>(3 << 2, next, PREFIX_SUMS);
      ways += fillLastThree(values ^ bit(value), left, next);
    }
  }
  return ways;
}

/** Counts the rings that fill the gap, if it is of the kind for this. */
export function settleDistinctSums(): bool {
  if (!distinctSums || keepsHits || hasPins || !isPermutation() || window * (hours - window) > 63)
    return false;
  if (length < max(window - 1, 3) || gap() <= max(window, 3) || gap() > LONGEST_GAP) return false;
  let open: u64 = 0;
  for (let sum = leastSum; sum <= mostSum; sum++) if (sumIsOpen[sum]) open |= bit(sum);
  for (let cells = 0; cells < window; cells++) {
    store<i32>((gap() + cells) << 2, -endSum(FORWARD, cells), PREFIX_SUMS);
    store<i32>((window - cells) << 2, leastGapTotal() + endSum(BACKWARD, cells), SUMS_AHEAD);
  }
  visits = 0;
  addToTally(fill(gap(), unplaced, open, 0));
  spend(2 * visits);
  return true;
}
