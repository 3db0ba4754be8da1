// An order is its cards, padded with zeros to `stride` bytes. Few are kept: any other is made again from the nearest
// kept ancestor, which is quick because the search visits cousins one after another.

import { rearrange, WIDEST_SWIZZLE } from './rearrange';
import { FROM_TARGET, nodeAt } from './tree';

/** A move's entry is the layer that it leads to, or -1 if it cannot be done, and then its table. */
export const ENTRY_HEAD: usize = 16;
const KEPT: usize = 256;
const ROOTS: usize = 2;
export const DRAFTS: usize = 32;

export let stride: usize = 0;
export let moves: u32 = 0;
/** Where new orders are put together, side by side. */
export let drafts: usize = 0;

let spare: usize = 0;
let roots: usize = 0;
let kept: usize = 0;
let keptNumbers: usize = 0;
let entries: usize = 0;
let entryBytes: usize = 0;

/** Returns the first byte that is left free. */
export function openOrders(orderBytes: usize, moveCount: u32, rows: u32): usize {
  stride = orderBytes;
  moves = moveCount;
  drafts = (__heap_base + 63) & ~63;
  spare = drafts + DRAFTS * stride;
  roots = spare + stride;
  kept = roots + ROOTS * stride;
  keptNumbers = kept + KEPT * stride;
  entries = keptNumbers + KEPT * 4;
  entryBytes = ENTRY_HEAD + (stride <= WIDEST_SWIZZLE ? stride : stride << 1);
  return entryAt(rows, 0);
}

export function entryAt(row: u32, move: u32): usize {
  return entries + <usize>(row * moves + move) * entryBytes;
}

/** The row of the moves that can be made from a layer. The inverse moves, from the target, are the second. */
export function rowOf(layer: u32): u32 {
  return layer & FROM_TARGET ? 1 : layer;
}

export function copy(target: usize, order: usize): void {
  for (let offset: usize = 0; offset < stride; offset += 16)
    v128.store(target + offset, v128.load(order + offset));
}

export function isSame(one: usize, other: usize): bool {
  let difference = i32x4.splat(0);
  for (let offset: usize = 0; offset < stride; offset += 16) {
    difference = v128.or(difference, v128.xor(v128.load(one + offset), v128.load(other + offset)));
  }
  return !v128.any_true(difference);
}

export function hashOf(order: usize): u32 {
  let low: u64 = 0;
  let high: u64 = 0;
  for (const end = order + stride; order < end; order += 16) {
    low = rotl<u64>((low ^ load<u64>(order)) * 0x9e3779b97f4a7c15, 31);
    high = rotl<u64>((high ^ load<u64>(order, 8)) * 0xc2b2ae3d27d4eb4f, 29);
  }
  return <u32>(((low + high) * 0xff51afd7ed558ccd) >> 32);
}

export function rootAt(number: u32): usize {
  return roots + <usize>number * stride;
}

function keptNumberAt(number: u32): usize {
  return keptNumbers + (<usize>number % KEPT) * 4;
}

/** The cards of a node, until the next call. */
export function orderOf(wanted: u32): usize {
  // On the way up, each parent link is turned to point back down; on the way down it is restored.
  let below = wanted;
  let number = wanted;
  while (nodeAt(number).parent !== number && load<u32>(keptNumberAt(number)) !== number) {
    const parent = nodeAt(number).parent;
    nodeAt(number).parent = below;
    below = number;
    number = parent;
  }
  let order = nodeAt(number).parent === number ? rootAt(number) : kept + (<usize>number % KEPT) * stride;
  while (number !== wanted) {
    const node = nodeAt(below);
    const next = node.parent;
    const target = kept + (<usize>below % KEPT) * stride;
    if (target === order) {
      copy(spare, order);
      order = spare;
    }
    rearrange(order, entryAt(rowOf(nodeAt(number).layer), node.move) + ENTRY_HEAD, target, stride);
    store<u32>(keptNumberAt(below), below);
    node.parent = number;
    order = target;
    number = below;
    below = next;
  }
  return order;
}
