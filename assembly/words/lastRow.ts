/**
 * The entries by their single letters, in which the other rows of a full mnemonic leave no choice. Entries with the
 * same singles must be neighbours in the list: they form a run, in rising order of their double letter.
 */
import { allocate, entryCount, lettersOver, weightOf } from './entries';

const SLOTS_AN_ENTRY: i32 = 4;
/** The sieve has 2^4 bits for each slot, so that it lets few misses through. */
const FINER_SIEVE: u64 = 4;

/** The singles, the doubles, the doubles of entries that stand for several words, and the run's first entry. */
const SLOT_BYTES: usize = 32;

let slots: usize = 0;
let slotsEnd: usize = 0;
let sieve: usize = 0;
let shift: u64 = 0;

function hashOf(singles: u64): u64 {
  return singles * 0x9e3779b97f4a7c15;
}

function sieveBitOf(singles: u64): usize {
  return <usize>(hashOf(singles) >> (shift - FINER_SIEVE));
}

/** The slot that holds these singles, or else an empty one. */
function slotOf(singles: u64): usize {
  let slot = slots + <usize>(hashOf(singles) >> shift) * SLOT_BYTES;
  while (load<u64>(slot) !== singles && load<u64>(slot) !== 0) {
    slot += SLOT_BYTES;
    if (slot === slotsEnd) slot = slots;
  }
  return slot;
}

export function singlesOf(entry: i32): u64 {
  return lettersOver(entry, 0) ^ lettersOver(entry, 1);
}

export function indexLastRows(): void {
  const bits = 32 - clz(((entryCount + 1) * SLOTS_AN_ENTRY) / 2);
  shift = 64 - bits;
  slots = allocate((<i32>SLOT_BYTES) << bits);
  slotsEnd = slots + (SLOT_BYTES << bits);
  sieve = allocate(1 << (bits + <i32>FINER_SIEVE - 3));
  for (let entry = entryCount - 1; entry >= 0; entry--) {
    const singles = singlesOf(entry);
    const slot = slotOf(singles);
    store<u64>(slot, singles);
    store<u64>(slot, load<u64>(slot, 8) | lettersOver(entry, 1), 8);
    if (weightOf(entry) > 1) store<u64>(slot, load<u64>(slot, 16) | lettersOver(entry, 1), 16);
    store<i32>(slot, entry, 24);
    const bit = sieveBitOf(singles);
    const byte = sieve + (bit >> 3);
    store<u8>(byte, load<u8>(byte) | u8(usize(1) << (bit & 7)));
  }
}

/** 0 if no entry has these singles, and otherwise 1. It takes no branch. */
export function mayBeLastRow(singles: u64): usize {
  const bit = sieveBitOf(singles);
  return ((<usize>load<u8>(sieve + (bit >> 3))) >> (bit & 7)) & 1;
}

/** How many words, of the runs before entry `limit`, have just these singles and a double that is not `used`. */
export function countLastRows(singles: u64, used: u64, limit: i32): f64 {
  const slot = inline.always(slotOf(singles));
  const doubles = load<u64>(slot, 8);
  const first = load<i32>(slot, 24);
  const free = select<u64>(doubles & ~used, 0, first < limit);
  let total = <f64>(<i32>popcnt(free));
  for (let several = free & load<u64>(slot, 16); several; several &= several - 1) {
    total += weightOf(first + <i32>popcnt(doubles & ((several & -several) - 1))) - 1;
  }
  return total;
}
