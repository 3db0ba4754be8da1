// What happens when the arc closes: the last windows are checked, and one image of each ring is kept.

import { addToTally, spend } from '../common/tally';
import { BACKWARD, endSum, FORWARD, valueAt } from './arc';
import { faceIsLeast, hourOf, setHour, turnFaceToLeast, valueAtHour } from './images';
import { copies, distinctSums, hasPins, hours, MOST_HOURS, sumIsOpen, window } from './rules';

const MOST_HITS = 4096;

const closingSums = new StaticArray<i32>(MOST_HOURS);

export let keepsHits = false;
let hits: usize = 0;
let hitsKept = 0;

export function keepHits(): void {
  keepsHits = true;
  hits = heap.alloc(MOST_HITS * hours * sizeof<i16>());
}

export function clearHits(): void {
  hitsKept = 0;
}

export function hitsAreFull(): bool {
  return hitsKept === MOST_HITS;
}

export function hitCount(): i32 {
  return hitsKept;
}

export function hitsAddress(): usize {
  return hits;
}

function closingWindowsFit(): bool {
  let taken = 0;
  while (taken < window - 1) {
    const sum = endSum(FORWARD, taken + 1) + endSum(BACKWARD, window - 1 - taken);
    if (!sumIsOpen[sum]) break;
    if (distinctSums) sumIsOpen[sum] = 0;
    closingSums[taken++] = sum;
  }
  for (let index = 0; index < taken; index++) sumIsOpen[closingSums[index]] = 1;
  return taken === window - 1;
}

function keepHit(): void {
  const hit = hits + hitsKept++ * hours * sizeof<i16>();
  for (let hour = 0; hour < hours; hour++) store<i16>(hit + hour * sizeof<i16>(), valueAtHour(hour));
  spend(4 * hours);
}

export function finishRing(): void {
  if (!closingWindowsFit()) return;
  if (copies > 1 || keepsHits) {
    for (let place = 0; place < hours; place++) setHour(hourOf(place), valueAt(place));
    spend(hours);
  }
  // Without repeats the search meets each ring once, though with pins it may be as the greater mirror image.
  if (copies > 1 && !faceIsLeast()) return;
  addToTally(1);
  if (!keepsHits) return;
  if (copies === 1 && hasPins) turnFaceToLeast();
  keepHit();
}
