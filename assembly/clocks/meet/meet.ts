// Meeting in the middle: both ends grow breadth first until they close the gap between them.

import { BACKWARD, FORWARD, gap, length } from '../arc';
import { keepsHits } from '../finishedRing';
import { distinctSums, isPermutation, leastSum, MOST_HOURS, mostSum, window } from '../rules';
import { GROWTH_BYTES, Half, MOST_TAIL, prepareHalves, WIDEST_SPREAD } from './half';
import { join } from './join';

/** Three layers, and up to four slots of the hash table. */
const BYTES_PER_GROWTH = 3 * GROWTH_BYTES + 16;
/** A meeting cannot be paused, so this bounds its time as well as its memory. */
const LARGEST_LAYER_TO_COUNT = 1 << 21;
/** A search that lists its rings meets only to see whether a gap is worth entering. */
const LARGEST_LAYER_TO_LIST = 1 << 16;
const SMALLEST_GAP_TO_COUNT = 3;
const SMALLEST_GAP_TO_LIST = 9;

const forward = new Half(FORWARD, 0);
const backward = new Half(BACKWARD, 0);
let spare: usize = 0;
let slots: usize = 0;
let capacity = 0;
/** Learnt from the meetings so far, so that few are begun that cannot be finished. */
let widestGap = MOST_HOURS;

export function prepareMeeting(memoryBytes: f64): void {
  if (!isPermutation() || distinctSums || window - 1 > MOST_TAIL || mostSum - leastSum > WIDEST_SPREAD)
    return;
  const largest = keepsHits ? LARGEST_LAYER_TO_LIST : LARGEST_LAYER_TO_COUNT;
  capacity = <i32>min<f64>(memoryBytes / BYTES_PER_GROWTH, largest);
  if (capacity === 0) return;
  prepareHalves();
  forward.layer = heap.alloc(capacity * GROWTH_BYTES);
  backward.layer = heap.alloc(capacity * GROWTH_BYTES);
  spare = heap.alloc(capacity * GROWTH_BYTES);
  slots = heap.alloc(capacity * 16);
}

/** Each end takes a cell at least: one of them breaks the mirror, and neither may reach the far end. */
function nextToGrow(): Half {
  if (backward.cells === 0) return backward;
  return forward.cells === 0 || forward.offspring < backward.offspring ? forward : backward;
}

function grow(half: Half): bool {
  if (half.offspring > capacity) return false;
  spare = half.grow(spare);
  // Two growths can be twins only once two cells have left the tail, and with long tails few ever are.
  const mayHaveTwins = half.cells > window && window <= 4 && half.size > 0;
  return !mayHaveTwins || half.merge(slots);
}

/** Settles the gap if it can: counts its rings, or when listing shows that it has none. */
export function settleByMeeting(): bool {
  const smallestGap = keepsHits ? SMALLEST_GAP_TO_LIST : SMALLEST_GAP_TO_COUNT;
  if (capacity === 0 || length < max(window - 1, 2) || gap() < smallestGap || gap() > widestGap) return false;
  forward.start();
  backward.start();
  while (forward.cells + backward.cells < gap()) {
    const half = nextToGrow();
    if (half.offspring === 0) return true;
    if (!grow(half)) {
      widestGap = (gap() + forward.cells + backward.cells) >> 1;
      return false;
    }
  }
  const smaller = forward.size < backward.size ? forward : backward;
  const larger = smaller === forward ? backward : forward;
  if (gap() === widestGap && larger.size < capacity >> 4) widestGap++;
  return smaller.size === 0 || !join(smaller, larger, slots, !keepsHits);
}
