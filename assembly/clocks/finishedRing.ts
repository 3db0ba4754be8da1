// What happens when the arc closes: the last windows are checked, and one image of each ring is kept.

import { addToTally, spend } from '../common/tally';
import { BACKWARD, endSum, FORWARD, valueAt } from './arc';
import {
  anchorHour,
  copies,
  distinctSums,
  hasPins,
  hours,
  MOST_HOURS,
  pins,
  Sameness,
  sameness,
  sumIsOpen,
  UNPINNED,
  window,
} from './rules';

const MOST_HITS = 4096;

/** Three turns of the face from one o'clock, so that any image can be read without wrapping. */
const face = new StaticArray<i32>(3 * MOST_HOURS);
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

function layOutFace(): void {
  for (let place = 0, hour = anchorHour; place < hours; place++, hour = hour + 1 === hours ? 0 : hour + 1) {
    face[hour] = face[hour + hours] = face[hour + 2 * hours] = valueAt(place);
  }
  spend(hours);
}

function fitsPins(start: i32, direction: i32): bool {
  for (let place = 0; place < hours; place++) {
    if (pins[place] === UNPINNED) continue;
    if (face[start + direction * ((place + anchorHour) % hours)] !== pins[place]) return false;
  }
  return true;
}

/** Whether the image that reads the face from `start` fits the pins and is less than the face as it stands. */
function improves(start: i32, direction: i32): bool {
  for (let hour = 0; hour < hours; hour++) {
    const difference = face[start + direction * hour] - face[hour];
    if (difference !== 0) return difference < 0 && (!hasPins || fitsPins(start, direction));
  }
  return false;
}

function isLeastImage(): bool {
  if (sameness === Sameness.None) return true;
  for (let start = hours; start < 2 * hours; start++) {
    if (improves(start, FORWARD)) return false;
    if (sameness === Sameness.Reflection && improves(start, BACKWARD)) return false;
  }
  return true;
}

function keepHit(): void {
  // Without repeats, the mirror image about the anchor is the only other one that can fit the pins.
  const mirrorStart = hours + ((2 * anchorHour) % hours);
  const mirrored = hasPins && sameness === Sameness.Reflection && improves(mirrorStart, BACKWARD);
  const hit = hits + hitsKept++ * hours * sizeof<i16>();
  for (let hour = 0; hour < hours; hour++) {
    store<i16>(hit + hour * sizeof<i16>(), face[mirrored ? mirrorStart - hour : hour]);
  }
  spend(4 * hours);
}

export function finishRing(): void {
  if (!closingWindowsFit()) return;
  if (copies > 1 || keepsHits) layOutFace();
  if (copies > 1 && !isLeastImage()) return;
  addToTally(1);
  if (keepsHits) keepHit();
}
