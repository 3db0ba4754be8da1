// The places still in the hand, one bit each, under a tree of 16 branches a node. A node's i-th entry is the
// number of cards in its branches before the i-th, so one comparison both finds a branch and mends the node.

const NODE_BYTES: u32 = 64;
const levels: usize = memory.data(8 * 4, 4);

let bits: usize = 0;
let depth: u32 = 0;
let words: u32 = 0;

function nodeAt(level: u32, index: u32): usize {
  return load<u32>(levels + level * 4) + index * NODE_BYTES;
}

function nodesOn(level: u32): u32 {
  return ((words - 1) >> (4 * level + 4)) + 1;
}

/** Level 0 is next to the bits. Returns the first address after the tree. */
export function layOutHand(from: usize, cards: u32): usize {
  words = (cards + 63) >> 6;
  bits = (from + 63) & ~63;
  let next = bits + nodesOn(0) * 16 * 8;
  depth = 0;
  do {
    store<u32>(levels + depth * 4, next);
    next += nodesOn(depth) * NODE_BYTES;
  } while (nodesOn(depth++) > 1);
  return next;
}

export function wordAt(place: u32): usize {
  return bits + (place >> 6) * 8;
}

/** Every place is held. The tree is not summed until it is needed. */
export function fillHand(cards: u32): void {
  memory.fill(bits, 0, nodesOn(0) * 16 * 8);
  memory.fill(bits, 255, cards >> 3);
  if (cards & 7) store<u8>(bits + (cards >> 3), ((<u32>1) << (cards & 7)) - 1);
}

function sumNode(level: u32, index: u32): u32 {
  if (index >= nodesOn(level)) return 0;
  let total: u32 = 0;
  for (let branch: u32 = 0; branch < 16; branch++) {
    store<u32>(nodeAt(level, index) + branch * 4, total);
    const child = index * 16 + branch;
    total += level === 0 ? <u32>popcnt(load<u64>(bits + child * 8)) : sumNode(level - 1, child);
  }
  return total;
}

export function sumTree(): void {
  sumNode(depth - 1, 0);
}

/** How many held places lie before `place`. */
export function rankOf(place: u32): u32 {
  let index = place >> 6;
  let rank = <u32>popcnt(load<u64>(bits + index * 8) & (((<u64>1) << (<u64>place)) - 1));
  for (let level: u32 = 0; level < depth; level++, index >>= 4)
    rank += load<u32>(nodeAt(level, 0) + index * 4);
  return rank;
}

/** The set bit that has `rank` others below it. */
export function nthBit(word: u64, rank: u32): u64 {
  let shift: u64 = 0;
  for (let width: u64 = 32; width > 0; width >>= 1) {
    const below = <u32>popcnt((word >> shift) & (((<u64>1) << width) - 1));
    const beyond = -(<u32>(rank >= below));
    shift += width & (<u64>beyond);
    rank -= below & beyond;
  }
  return shift;
}

/** Removes the held place that has `rank` others before it, and returns it. */
export function take(rank: u32): u32 {
  let index: u32 = 0;
  for (let level = depth; level-- > 0;) {
    const node = nodeAt(level, index);
    const ranks = i32x4.splat(rank);
    let later: u32 = 0;
    for (let at = node; at < node + NODE_BYTES; at += 16) {
      const counts = v128.load(at);
      const after = i32x4.gt_s(counts, ranks);
      v128.store(at, i32x4.add(counts, after));
      later += popcnt(i32x4.bitmask(after));
    }
    const branch = 15 - later;
    rank -= load<u32>(node + branch * 4);
    index = index * 16 + branch;
  }
  const word = load<u64>(bits + index * 8);
  const bit = nthBit(word, rank);
  store<u64>(bits + index * 8, word ^ ((<u64>1) << bit));
  return index * 64 + <u32>bit;
}
