import { listCycles } from './cycles';
import { entry, first, result, second, setEntry } from './memory';

export { listCycles, longCycles } from './cycles';
export { first, LONGEST_COUNTED, longLengths, reserve, result, second, shortCounts } from './memory';

/** Small enough that V8 swaps in optimised code early, which it does only between calls. */
const BLOCK_BYTES: usize = 1 << 14;

function gather(source: usize, from: usize, to: usize): void {
  for (let at = from; at < to; at += 16) {
    const a = entry(source, load<u32>(at));
    const b = entry(source, load<u32>(at, 4));
    const c = entry(source, load<u32>(at, 8));
    const d = entry(source, load<u32>(at, 12));
    store<u32>(at, a);
    store<u32>(at, b, 4);
    store<u32>(at, c, 8);
    store<u32>(at, d, 12);
  }
}

/** Replaces the `length` entries of `second` by the effect of `first` and then `second`. */
export function compose(length: u32): void {
  const fours = length & ~3;
  const end = second + ((<usize>fours) << 2);
  for (let at = second; at < end; at += BLOCK_BYTES) gather(first, at, min(at + BLOCK_BYTES, end));
  for (let place = fours; place < length; place++)
    setEntry(second, place, entry(first, entry(second, place)));
}

/** Puts in `second` the effect of `first` done `times` over. Each cycle only turns, so it takes one pass. */
export function power(size: u32, times: f64): void {
  listCycles(size);
  for (let start: u32 = 0, end: u32 = 1; start < size; start = end++) {
    while (end < size && <i32>entry(result, end) > 0) end++;
    setEntry(result, start, -entry(result, start));
    let to = start + <u32>(<u64>times % <u64>(end - start));
    for (let from = start; from < end; from++) {
      setEntry(second, entry(result, to) - 1, entry(result, from) - 1);
      if (++to === end) to = start;
    }
  }
}
