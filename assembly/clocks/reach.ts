// Looks ahead across the whole gap, for rings that use every value once.

import { between, bit, highestMember, lowestMember } from '../common/bits';
import { spend } from '../common/tally';
import {
  BACKWARD,
  cellBeyond,
  endSum,
  FORWARD,
  gap,
  leastGapTotal,
  length,
  placeOf,
  unplaced,
  valueIn,
  windowsOver,
} from './arc';
import { hours, isPermutation, leastSum, MOST_HOURS, mostSum, sumIsOpen, valuesAt, window } from './rules';

/** The values that each cell of the gap can still take, with a window of the arc on either side. */
const domains = new StaticArray<u64>(3 * MOST_HOURS);
/** For each value, how many domains begin and end there. */
const openings = new StaticArray<i8>(MOST_HOURS);
const closings = new StaticArray<i8>(MOST_HOURS);
/** With windows of two, the values that may stand beside each value. */
const partners = new StaticArray<u64>(MOST_HOURS);

export function prepareReach(): void {
  if (window !== 2 || !isPermutation()) return;
  for (let value = 0; value < hours; value++) {
    for (let other = 0; other < hours; other++) {
      if (other !== value && sumIsOpen[value + other]) partners[value] |= bit(other);
    }
  }
}

function allHaveTwoPartners(): bool {
  const ends = bit(valueIn(cellBeyond(FORWARD, 0))) | bit(valueIn(cellBeyond(BACKWARD, 0)));
  for (let rest = unplaced; rest; rest &= rest - 1) {
    const free = partners[lowestMember(rest)] & (unplaced | ends);
    if ((free & (free - 1)) === 0) return false;
  }
  return true;
}

/** Values a window apart differ as two sums do: by no more than the spread, and not by nothing. */
function oneStepFrom(values: u64): u64 {
  const spread = min(mostSum - leastSum, 63);
  let above = values << 1;
  let below = values >> 1;
  for (let covered = 1; covered < spread; covered <<= 1) {
    const shift = <u64>min(covered, spread - covered);
    above |= above << shift;
    below |= below >> shift;
  }
  return above | below;
}

/** Bounds each cell by the prefix sums on either side of it, which whole windows tie to both ends. */
function boundDomains(): void {
  const total = leastGapTotal();
  let leastBefore = 0;
  let mostBefore = 0;
  for (let steps = 1; steps <= gap(); steps++) {
    const behind = windowsOver(steps);
    const ahead = windowsOver(gap() - steps);
    const start = -endSum(FORWARD, behind * window - steps);
    const finish = total + endSum(BACKWARD, ahead * window - gap() + steps);
    const least = max(start + behind * leastSum, finish - ahead * mostSum);
    const most = min(start + behind * mostSum, finish - ahead * leastSum);
    const values = unplaced & valuesAt[placeOf(cellBeyond(FORWARD, steps))];
    domains[window + steps - 1] = values & between(least - mostBefore, most - leastBefore);
    leastBefore = least;
    mostBefore = most;
  }
}

function narrowDomains(): bool {
  const beyond = window + gap();
  for (let back = 0; back < window; back++) {
    domains[window - 1 - back] = bit(valueIn(cellBeyond(FORWARD, -back)));
    domains[beyond + back] = bit(valueIn(cellBeyond(BACKWARD, -back)));
  }
  for (let cell = window; cell < beyond; cell++) domains[cell] &= oneStepFrom(domains[cell - window]);
  let covered: u64 = 0;
  for (let cell = beyond - 1; cell >= window; cell--) {
    domains[cell] &= oneStepFrom(domains[cell + window]);
    if (domains[cell] === 0) return false;
    covered |= domains[cell];
  }
  return covered === unplaced;
}

/** Hall's condition for the smallest values: enough cells can take them, and no more must. */
function cellsSuffice(): bool {
  openings.fill(0);
  closings.fill(0);
  for (let cell = window; cell < window + gap(); cell++) {
    openings[lowestMember(domains[cell])]++;
    closings[highestMember(domains[cell])]++;
  }
  let spareCells = 0;
  let spareValues = 0;
  for (let rest = unplaced; rest; rest &= rest - 1) {
    spareCells += openings[lowestMember(rest)] - 1;
    spareValues += 1 - closings[lowestMember(rest)];
    if (spareCells < 0 || spareValues < 0) return false;
  }
  return true;
}

/** False only if the gap cannot be filled. */
export function gapIsInReach(): bool {
  if (!isPermutation() || length < window || gap() <= window) return true;
  spend(4 * gap());
  if (window === 2 && !allHaveTwoPartners()) return false;
  boundDomains();
  return narrowDomains() && cellsSuffice();
}
