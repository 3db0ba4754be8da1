/**
 * Pairs in R rows of R + 1 letters. Each row has one double letter of its own, and shares exactly one single letter
 * with each other row. So once the first row is placed, every later row belongs to one of its letters: the
 * candidates are sorted into a bucket for each, and exactly one must come from every bucket.
 *
 * Candidates are bits, 64 to a block. A block has two words for each letter: who holds it, and who holds it twice.
 */
import {
  allocate,
  ALPHABET,
  ANY_LETTER,
  bitOf,
  DEAD_END,
  entryCount,
  givenCount,
  lettersOver,
  MOST_ROWS,
  rowsWanted,
  spend,
  weightOf,
} from './entries';
import { countLastRows, indexLastRows, mayBeLastRow, singlesOf } from './lastRow';

const BLOCK_BYTES: i32 = ALPHABET * 16;
const TWICE: usize = 8;

/** Blocks of all the entries, in order, and which of them fit the given rows. */
let allBlocks: usize = 0;
let fitting: usize = 0;
let survivors: usize = 0;

/** Blocks of the candidates that fit the first row, bucket by bucket, and the entry that each bit stands for. */
let blocks: usize = 0;
let members: usize = 0;
let firstRow: i32 = 0;
let alphabetBytes: i32 = 0;

let counting = false;
let hopefuls: usize = 0;

/** For each depth, the blocks that still hold candidates: 8 bytes of bits, then the block's number. */
let parts: usize = 0;
let partsBytes: i32 = 0;
const PART_BYTES: usize = 16;

/** For each depth, the buckets that are left, smallest first: letter, size, and where its parts start and end. */
const BUCKET_BYTES: i32 = 16;
const buckets = memory.data((MOST_ROWS + 1) * MOST_ROWS * BUCKET_BYTES, 16);

/** For each depth, the letters that wait for their second card, and all that have been used. */
const opens = memory.data((MOST_ROWS + 1) * 8, 8);
const useds = memory.data((MOST_ROWS + 1) * 8, 8);

function openAt(depth: i32): u64 {
  return load<u64>(opens + (depth << 3));
}

function usedAt(depth: i32): u64 {
  return load<u64>(useds + (depth << 3));
}

function bucketAt(depth: i32, place: i32): usize {
  return buckets + (depth * MOST_ROWS + place) * BUCKET_BYTES;
}

function memberAt(part: usize, bits: u64): i32 {
  return load<i32>(members + (((load<i32>(part, 8) << 6) + <i32>ctz(bits)) << 2));
}

function enrol(table: usize, slot: i32, entry: i32): void {
  const block = table + (slot >> 6) * BLOCK_BYTES;
  const bit = bitOf(slot & 63);
  for (let letters = lettersOver(entry, 0); letters; letters &= letters - 1) {
    const holders = block + ((<usize>ctz(letters)) << 4);
    store<u64>(holders, load<u64>(holders) | bit);
  }
  const doublers = block + ((<usize>ctz(lettersOver(entry, 1))) << 4) + TWICE;
  store<u64>(doublers, load<u64>(doublers) | bit);
}

/** Those of a block that hold no `spent` letter, and exactly one `fresh` letter, once. */
function fitIn(block: usize, spent: u64, fresh: u64): u64 {
  let barred: u64 = 0;
  let sharing: u64 = 0;
  for (; spent; spent &= spent - 1) barred |= load<u64>(block + ((<usize>ctz(spent)) << 4));
  for (; fresh; fresh &= fresh - 1) {
    const letter = block + ((<usize>ctz(fresh)) << 4);
    const holders = load<u64>(letter);
    barred |= (sharing & holders) | load<u64>(letter, TWICE);
    sharing |= holders;
  }
  return sharing & ~barred;
}

/** The given rows are known to agree with each other. */
export function prepare(onlyCounting: bool): void {
  counting = onlyCounting;
  const blockCount = (entryCount + 63) >> 6;
  const mostBlocks = blockCount + MOST_ROWS;
  allBlocks = allocate(blockCount * BLOCK_BYTES);
  fitting = allocate(blockCount << 3);
  survivors = allocate(blockCount << 3);
  blocks = allocate(mostBlocks * BLOCK_BYTES);
  members = allocate(mostBlocks << 8);
  hopefuls = allocate((entryCount + 1) << 2);
  partsBytes = (mostBlocks + 1) * <i32>PART_BYTES;
  parts = allocate((MOST_ROWS + 1) * partsBytes);

  let alphabet: u64 = 0;
  for (let entry = 0; entry < entryCount; entry++) {
    enrol(allBlocks, entry, entry);
    const word = fitting + ((entry >> 6) << 3);
    store<u64>(word, load<u64>(word) | bitOf(entry & 63));
    alphabet |= lettersOver(entry, 0);
  }
  alphabetBytes = (ALPHABET - <i32>clz(alphabet)) << 4;

  for (let given = entryCount; given < entryCount + givenCount; given++) {
    store<u64>(opens, openAt(0) ^ singlesOf(given));
    store<u64>(useds, usedAt(0) | lettersOver(given, 0));
  }
  for (let given = entryCount; given < entryCount + givenCount; given++) {
    const fresh = singlesOf(given) & openAt(0);
    for (let block = 0; block < blockCount; block++) {
      const fit = fitIn(allBlocks + block * BLOCK_BYTES, lettersOver(given, 0) ^ fresh, fresh);
      store<u64>(fitting + (block << 3), load<u64>(fitting + (block << 3)) & fit);
    }
  }
  if (counting) indexLastRows();
}

/** Adds the bucket after the `count` that are there, keeping them in order of size. */
function addBucket(depth: i32, count: i32, letter: i32, size: i32, start: usize, end: usize): void {
  let bucket = bucketAt(depth, count);
  for (; count > 0 && load<i32>(bucket - BUCKET_BYTES, 4) > size; count--) {
    v128.store(bucket, v128.load(bucket - BUCKET_BYTES));
    bucket -= BUCKET_BYTES;
  }
  store<i32>(bucket, letter);
  store<i32>(bucket, size, 4);
  store<usize>(bucket, start, 8);
  store<usize>(bucket, end, 12);
}

function fillBuckets(entry: i32, spent: u64, fresh: u64): bool {
  const blockCount = (entry >> 6) + 1;
  firstRow = entry;
  for (let block = 0; block < blockCount; block++) {
    const earlier = block === entry >> 6 ? bitOf(entry & 63) - 1 : ~(<u64>0);
    const fit = fitIn(allBlocks + block * BLOCK_BYTES, spent, fresh);
    store<u64>(survivors + (block << 3), load<u64>(fitting + (block << 3)) & earlier & fit);
  }
  spend(blockCount);
  let slot = 0;
  let part = parts + partsBytes;
  for (let count = 0; fresh; fresh &= fresh - 1, count++) {
    const letter = <i32>ctz(fresh);
    const firstSlot = slot;
    for (let block = 0; block < blockCount; block++) {
      let bits =
        load<u64>(survivors + (block << 3)) & load<u64>(allBlocks + block * BLOCK_BYTES + (letter << 4));
      for (; bits; bits &= bits - 1) {
        const member = (block << 6) + <i32>ctz(bits);
        if ((slot & 63) === 0) memory.fill(blocks + (slot >> 6) * BLOCK_BYTES, 0, alphabetBytes);
        store<i32>(members + (slot << 2), member);
        enrol(blocks, slot++, member);
      }
    }
    if (slot === firstSlot) return false;
    spend(slot - firstSlot);
    const start = part;
    for (let first = firstSlot; first < slot; first += 64, part += PART_BYTES) {
      store<u64>(part, slot - first >= 64 ? ~(<u64>0) : bitOf(slot - first) - 1);
      store<i32>(part, first >> 6, 8);
    }
    addBucket(1, count, letter, slot - firstSlot, start, part);
    slot = (slot + 63) & ~63;
  }
  return true;
}

function narrowBuckets(depth: i32, taken: i32, spent: u64, fresh: u64): bool {
  let kept = parts + (depth + 1) * partsBytes;
  let count = 0;
  for (let place = 0; place < rowsWanted - depth; place++) {
    const bucket = bucketAt(depth, place);
    const letter = load<i32>(bucket);
    if (letter === taken) continue;
    const start = kept;
    const end = load<usize>(bucket, 12);
    let size = 0;
    for (let part = load<usize>(bucket, 8); part < end; part += PART_BYTES) {
      const block = load<i32>(part, 8);
      const bits = load<u64>(part) & inline.always(fitIn(blocks + block * BLOCK_BYTES, spent, fresh));
      store<u64>(kept, bits);
      store<i32>(kept, block, 8);
      kept += select<usize>(PART_BYTES, 0, bits !== 0);
      size += <i32>popcnt(bits);
    }
    spend(<i32>((end - load<usize>(bucket, 8)) / PART_BYTES));
    if (size === 0) return false;
    inline.always(addBucket(depth + 1, count++, letter, size, start, kept));
    // A count looks its last row up, and needs no bucket for it.
    if (counting && rowsWanted - depth === 3) break;
  }
  return true;
}

/** Makes the state of `depth + 1` from that of `depth`. False if that is seen to lead nowhere. */
export function place(depth: i32, letter: i32, entry: i32): bool {
  if (depth + 1 === rowsWanted) return true;
  const singles = singlesOf(entry);
  const fresh = singles & ~openAt(depth);
  const spent = lettersOver(entry, 0) ^ fresh;
  store<u64>(opens + ((depth + 1) << 3), openAt(depth) ^ singles);
  store<u64>(useds + ((depth + 1) << 3), usedAt(depth) | lettersOver(entry, 0));
  if (depth === 0) return fillBuckets(entry, spent, fresh);
  return narrowBuckets(depth, letter, spent & ~bitOf(letter), fresh);
}

export function chooseLetter(depth: i32): i32 {
  if (depth > 0) return load<i32>(bucketAt(depth, 0));
  return entryCount > 0 ? ANY_LETTER : DEAD_END;
}

/** Writes, in rising order, the entries that can be the next row and hold `letter`. Returns how many. */
export function listBranches(depth: i32, letter: i32, list: usize): i32 {
  let count = 0;
  if (depth === 0) {
    for (let entry = 0; entry < entryCount; entry++) {
      if (load<u64>(fitting + ((entry >> 6) << 3)) & bitOf(entry & 63))
        store<i32>(list + (count++ << 2), entry);
    }
    return count;
  }
  let bucket = bucketAt(depth, 0);
  while (load<i32>(bucket) !== letter) bucket += BUCKET_BYTES;
  for (let part = load<usize>(bucket, 8); part < load<usize>(bucket, 12); part += PART_BYTES) {
    for (let bits = load<u64>(part); bits; bits &= bits - 1) {
      store<i32>(list + (count++ << 2), memberAt(part, bits));
    }
  }
  return count;
}

/** The ways to finish with two more rows, past the first: each of the smaller bucket fixes the other's single letters. */
export function countLastTwo(depth: i32): f64 {
  const bucket = bucketAt(depth, 0);
  const open = openAt(depth);
  const used = usedAt(depth);
  let end = hopefuls;
  for (let part = load<usize>(bucket, 8); part < load<usize>(bucket, 12); part += PART_BYTES) {
    for (let bits = load<u64>(part); bits; bits &= bits - 1) {
      const entry = memberAt(part, bits);
      store<i32>(end, entry);
      end += inline.always(mayBeLastRow(open ^ singlesOf(entry))) << 2;
    }
  }
  let total: f64 = 0;
  for (let at = hopefuls; at < end; at += 4) {
    const entry = load<i32>(at);
    const lastRows = inline.always(
      countLastRows(open ^ singlesOf(entry), used | lettersOver(entry, 0), firstRow),
    );
    total += weightOf(entry) * lastRows;
  }
  spend(load<i32>(bucket, 4));
  return total;
}
