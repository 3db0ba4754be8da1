// Meeting in the middle: both ends grow breadth first until they close the gap between them.

import { BACKWARD, FORWARD, gap, length } from '../arc';
import { keepsHits } from '../finishedRing';
import { distinctSums, isPermutation, leastSum, MOST_HOURS, mostSum, window } from '../rules';
import { GROWTH_BYTES, Half, MOST_TAIL, prepareHalves, WIDEST_SPREAD } from './half';
import { join } from './join';

/** Three layers, and up to four slots of the hash table. */
const BYTES_PER_GROWTH = 3 * GROWTH_BYTES + 16;
/** Asking for much memory at once sets off the host's garbage collector, which a short search would notice. */
const FIRST_LAYER = 1 << 18;
/** A meeting cannot be paused, so this bounds its time as well as its memory. */
const LARGEST_LAYER_TO_COUNT = 1 << 21;
/** A search that lists its rings meets only to see whether a gap is worth entering. */
const LARGEST_LAYER_TO_LIST = 1 << 16;
const SMALLEST_GAP_TO_COUNT = 3;
const SMALLEST_GAP_TO_LIST = 9;
/** With longer windows, too few growths are twins to pay for the search for them. */
const LONGEST_WINDOW_TO_MERGE = 4;

const forward = new Half(FORWARD);
const backward = new Half(BACKWARD);
let tables: usize = 0;
let spare: usize = 0;
let slots: usize = 0;
let capacity = 0;
let mostCapacity = 0;
/** Learnt from the meetings so far, so that few are begun that cannot be finished. */
let widestGap = MOST_HOURS;

/** The tables are the last thing allocated, so they grow in place. */
function setCapacity(wanted: i32): void {
  capacity = min(wanted, mostCapacity);
  tables = heap.realloc(tables, capacity * BYTES_PER_GROWTH);
  forward.layer = tables;
  backward.layer = tables + capacity * GROWTH_BYTES;
  spare = tables + 2 * capacity * GROWTH_BYTES;
  slots = tables + 3 * capacity * GROWTH_BYTES;
}

export function prepareMeeting(memoryBytes: f64): void {
  if (!isPermutation() || distinctSums || window - 1 > MOST_TAIL || mostSum - leastSum > WIDEST_SPREAD)
    return;
  const largest = keepsHits ? LARGEST_LAYER_TO_LIST : LARGEST_LAYER_TO_COUNT;
  mostCapacity = <i32>min<f64>(memoryBytes / BYTES_PER_GROWTH, largest);
  prepareHalves();
  tables = heap.alloc(0);
  setCapacity(FIRST_LAYER);
}

function cellsLeft(): i32 {
  return gap() - forward.cells - backward.cells;
}

/** Each end takes a cell at least: one of them breaks the mirror, and neither may reach the far end. */
function nextToGrow(): Half {
  if (backward.cells === 0) return backward;
  return forward.cells === 0 || forward.offspring < backward.offspring ? forward : backward;
}

/** False if they outgrow the tables. They stop early when one dies out. */
function growHalves(): bool {
  forward.start();
  backward.start();
  while (cellsLeft() > 0 && forward.size > 0 && backward.size > 0) {
    const half = nextToGrow();
    if (half.offspring > capacity) return false;
    spare = half.grow(spare);
    // Two growths can be twins only once two cells have left the tail.
    const worthMerging = half.cells > window && window <= LONGEST_WINDOW_TO_MERGE;
    if (worthMerging && half.size > 0 && !half.merge(slots)) return false;
  }
  return true;
}

/** Settles the gap if it can: counts its rings, or when listing shows that it has none. */
export function settleByMeeting(): bool {
  const smallestGap = keepsHits ? SMALLEST_GAP_TO_LIST : SMALLEST_GAP_TO_COUNT;
  if (capacity === 0 || length < max(window - 1, 2) || gap() < smallestGap || gap() > widestGap) return false;
  while (!growHalves()) {
    if (capacity === mostCapacity) {
      widestGap = gap() - ((cellsLeft() + 1) >> 1);
      return false;
    }
    setCapacity(4 * capacity);
  }
  const smaller = forward.size < backward.size ? forward : backward;
  const larger = smaller === forward ? backward : forward;
  // A stricter test leaves a thread that once failed stuck with narrow gaps, which cost far more in all.
  if (gap() === widestGap && larger.size < capacity >> 3) widestGap++;
  return smaller.size === 0 || !join(smaller, larger, slots, spare, !keepsHits);
}
