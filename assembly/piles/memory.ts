import { growToHold } from '../common/memory';

export const SPLITTER_SHIFT: u32 = 10;
export const LONGEST_COUNTED: u32 = 4096;
/** Room for the rounding of the lanes' logs. */
const SLACK: usize = 4096;

/** Three regions of one 32-bit entry a card. Addresses hold until the next `reserve`. */
export let first: usize = 0;
export let second: usize = 0;
export let result: usize = 0;
/** One bit a place. */
export let seen: usize = 0;
/** For each splitter: where its stretch starts in the log, and its length (0 if unknown). */
export let stretches: usize = 0;
/** How many cycles have each length below LONGEST_COUNTED. */
export let shortCounts: usize = 0;
/** The lengths of the other cycles. */
export let longLengths: usize = 0;

function rounded(bytes: usize): usize {
  return (bytes + 63) & ~63;
}

export function reserve(size: u32): bool {
  const regionBytes = rounded(<usize>size * 4 + SLACK);
  first = rounded(__heap_base);
  second = first + regionBytes;
  result = second + regionBytes;
  seen = result + regionBytes;
  stretches = seen + rounded((size >> 3) + 8);
  shortCounts = stretches + rounded(((size >> SPLITTER_SHIFT) + 1) * 8);
  longLengths = shortCounts + LONGEST_COUNTED * 4;
  const end = longLengths + (size / LONGEST_COUNTED + 1) * 4;
  return growToHold(end - 1);
}

export function entry(region: usize, index: u32): u32 {
  return load<u32>(region + ((<usize>index) << 2));
}

export function setEntry(region: usize, index: u32, value: u32): void {
  store<u32>(region + ((<usize>index) << 2), value);
}
