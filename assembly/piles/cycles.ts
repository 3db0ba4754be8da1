import {
  entry,
  first,
  LONGEST_COUNTED,
  longLengths,
  result,
  second,
  seen,
  setEntry,
  shortCounts,
  SPLITTER_SHIFT,
  stretches,
} from './memory';
import { logStretches, SPLITTER_MASK } from './stretches';

function markSeen(place: u32): void {
  setEntry(seen, place >> 5, entry(seen, place >> 5) | (1 << place));
}

/** Reverses the entries of `result` from `low` up to, and not including, `high`. */
function reverse(low: u32, high: u32): void {
  let left = result + ((<usize>low) << 2);
  let right = result + ((<usize>high) << 2);
  for (; left + 32 <= right; left += 16, right -= 16) {
    const head = v128.load(left);
    const tail = v128.load(right - 16);
    v128.store(left, i32x4.shuffle(tail, tail, 3, 2, 1, 0));
    v128.store(right - 16, i32x4.shuffle(head, head, 3, 2, 1, 0));
  }
  for (; left + 8 <= right; left += 4, right -= 4) {
    const head = load<u32>(left);
    store<u32>(left, load<u32>(right - 4));
    store<u32>(right - 4, head);
  }
}

/** Lists the cycle through `start` from `listed` on, and returns where it ends. */
function listCycle(start: u32, listed: u32): u32 {
  const source = first;
  const listing = result;
  let end = listed;
  let place = start;
  do {
    const splitter = place >> SPLITTER_SHIFT;
    const known = (place & SPLITTER_MASK) === 0 ? entry(stretches, 2 * splitter + 1) : 0;
    if (known === 0) {
      markSeen(place);
      setEntry(listing, end++, place + 1);
      place = entry(source, place);
      continue;
    }
    let logged = entry(stretches, 2 * splitter);
    const last = logged + known;
    do {
      markSeen(place);
      setEntry(listing, end++, place + 1);
      place = entry(second, logged++);
    } while (logged < last && place !== start);
  } while (place !== start);
  // `first` says where cards come from; the listing says where they go.
  if (end - listed > 2) reverse(listed + 1, end);
  setEntry(listing, listed, -(start + 1));
  return end;
}

let listed: u32 = 0;
export let longCycles: u32 = 0;

/** Every cycle whose least place is among the 32 of this word of `seen`. */
function listCyclesFrom(word: u32, size: u32): void {
  for (let unseen = ~entry(seen, word); unseen !== 0; unseen = ~entry(seen, word)) {
    const start = (word << 5) + ctz(unseen);
    if (start >= size) return;
    const length = listCycle(start, listed) - listed;
    listed += length;
    if (length < LONGEST_COUNTED) setEntry(shortCounts, length, entry(shortCounts, length) + 1);
    else setEntry(longLengths, longCycles++, length);
  }
}

/**
 * Lists the cycles of `first` in `result`: places from 1, each cycle opening with its least place negated.
 * It counts their lengths, and spoils `second`.
 */
export function listCycles(size: u32): void {
  memory.fill(seen, 0, (size >> 3) + 8);
  memory.fill(shortCounts, 0, LONGEST_COUNTED * 4);
  listed = 0;
  longCycles = 0;
  logStretches(size);
  for (let word: u32 = 0; word << 5 < size; word++) listCyclesFrom(word, size);
}
