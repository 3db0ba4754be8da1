/** In place of a letter: the next row is chosen from among all the entries. */
export const ANY_LETTER: i32 = 64;
/** In place of a letter: no mnemonic lies below. */
export const DEAD_END: i32 = -1;

export const ALPHABET: i32 = 64;
export const MOST_ROWS: i32 = 10;
export const LARGEST_GROUP: i32 = 4;

/** How many entries there are to choose from. The rows that are given follow them. */
export let entryCount: i32 = 0;
export let givenCount: i32 = 0;
/** How many rows are to be found. */
export let rowsWanted: i32 = 0;

/** Work done, in steps of a few nanoseconds. */
export let nodes: i32 = 0;

let masks: usize = 0;
let weights: usize = 0;

export function spend(steps: i32): void {
  nodes += steps;
}

export function resetNodes(): void {
  nodes = 0;
}

export function allocate(bytes: i32): usize {
  const start = heap.alloc(bytes);
  memory.fill(start, 0, bytes);
  return start;
}

export function bitOf(letter: i32): u64 {
  return (<u64>1) << letter;
}

/** The letters that stand in the entry more than `times` times. */
export function lettersOver(entry: i32, times: i32): u64 {
  return load<u64>(masks + ((entry * LARGEST_GROUP + times) << 3));
}

/** How many words the entry stands for. */
export function weightOf(entry: i32): f64 {
  return load<f64>(weights + (entry << 3));
}

export function weighEntries(start: usize): void {
  weights = start;
}

/** @param spellings One byte a letter, `length` for each entry. No letter stands more than LARGEST_GROUP times in one. */
export function readEntries(spellings: usize, length: i32, free: i32, given: i32, wanted: i32): void {
  entryCount = free;
  givenCount = given;
  rowsWanted = wanted;
  masks = allocate(((free + given) * LARGEST_GROUP) << 3);
  for (let entry = 0; entry < free + given; entry++) {
    for (let place = 0; place < length; place++) {
      const bit = bitOf(load<u8>(spellings + entry * length + place));
      let layer = masks + ((entry * LARGEST_GROUP) << 3);
      while (load<u64>(layer) & bit) layer += 8;
      store<u64>(layer, load<u64>(layer) | bit);
    }
  }
}
