/** A hash table of the entries by their single letters, which the other rows of a full mnemonic leave no choice in. */
import { allocate, entryCount, lettersOver, weightOf } from './entries';

/** So sparse that nearly every miss meets an empty slot. */
const SLOTS_AN_ENTRY: i32 = 16;

/** Links count from 1, and each chain runs in rising order. */
let heads: usize = 0;
let links: usize = 0;
let shift: u64 = 0;

function headOf(singles: u64): usize {
  return heads + ((<usize>((singles * 0x9e3779b97f4a7c15) >> shift)) << 2);
}

export function singlesOf(entry: i32): u64 {
  return lettersOver(entry, 0) ^ lettersOver(entry, 1);
}

export function indexLastRows(): void {
  const bits = 32 - clz((entryCount + 1) * SLOTS_AN_ENTRY);
  shift = 64 - bits;
  heads = allocate(4 << bits);
  links = allocate(entryCount << 2);
  for (let entry = entryCount - 1; entry >= 0; entry--) {
    const head = headOf(singlesOf(entry));
    store<i32>(links + (entry << 2), load<i32>(head));
    store<i32>(head, entry + 1);
  }
}

/** How many words, of the entries before `limit`, have just these single letters and a double that is not `used`. */
export function countLastRows(singles: u64, used: u64, limit: i32): f64 {
  let total: f64 = 0;
  let entry = load<i32>(headOf(singles)) - 1;
  while (<u32>entry < <u32>limit) {
    const fits = (lettersOver(entry, 0) & used) == singles && (lettersOver(entry, 1) & used) == 0;
    total += select<f64>(weightOf(entry), 0, fits);
    entry = load<i32>(links + (entry << 2)) - 1;
  }
  return total;
}
