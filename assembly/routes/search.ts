// Breadth-first search from both ends, one whole level at a time. While the two sides share no order, no route is
// as short as their depths together; so the first order that they share lies on a shortest route.

import { find, met, overflowed, settle, tryMove } from './batch';
import { copy, drafts, hashOf, moves, openOrders, orderOf, rootAt, rowOf } from './orders';
import { add, count, FROM_TARGET, nodeAt, openTree } from './tree';

const SEARCHING = 0;
const MET = 1;
const EXHAUSTED = 2;
const FULL = 3;
const DEEP_ENOUGH = 4;

/** No route has this many moves or fewer. */
export let depth: u32 = 0;

let twoEnded = false;
let pruning = false;

// The level being expanded is `next` … `levelEnd`; the other side waits with `otherStart` … `otherEnd`.
let next: u32 = 0;
let levelEnd: u32 = 1;
let childrenStart: u32 = 0;
let otherStart: u32 = 1;
let otherEnd: u32 = 2;

/**
 * A layer is one size of packet, and has a row of moves. A search from both ends has one layer, and the inverse
 * moves as a second row. `distinct` promises one layer, and no two cards alike.
 */
export function open(
  orderBytes: usize,
  moveCount: u32,
  rows: u32,
  bothEnds: bool,
  distinct: bool,
  bytes: f64,
): void {
  twoEnded = bothEnds;
  pruning = distinct;
  const free = openOrders(orderBytes, moveCount, rows);
  openTree(free, bytes - <f64>free);
}

/** Keeps the first of the drafts: first the start, then any target, which must differ from it. */
export function plant(layer: u32): void {
  const hash = hashOf(drafts);
  find(drafts, hash, layer);
  copy(rootAt(count), drafts);
  add(hash, count, 0, count === 0 ? layer : layer | FROM_TARGET, count);
  childrenStart = count;
}

/**
 * Each order is first reached by the earliest of its shortest sequences. With no cards alike, that sequence less its
 * first move is also an earliest one; so only the moves that led somewhere new from the node's tail can do so here.
 */
function expand(number: u32): void {
  const row = rowOf(nodeAt(number).layer);
  const tail = nodeAt(number).tail;
  let order = orderOf(number);
  if (pruning && tail !== number) {
    let child = nodeAt(tail).firstChild;
    for (; child !== 0 && child < count && nodeAt(child).parent === tail; child++) {
      order = tryMove(number, order, row, nodeAt(child).move, child);
    }
  } else {
    for (let move: u32 = 0; move < moves; move++) order = tryMove(number, order, row, move, number);
  }
}

function beginSmallerLevel(): void {
  next = childrenStart;
  levelEnd = childrenStart = count;
  if (!twoEnded || levelEnd - next <= otherEnd - otherStart) return;
  const start = next;
  next = otherStart;
  levelEnd = otherEnd;
  otherStart = start;
  otherEnd = count;
}

/** Tries about `budget` moves. */
export function advance(budget: i32, deepest: u32): i32 {
  for (; budget > 0; budget -= max(moves, 1)) {
    if (depth >= deepest) return DEEP_ENOUGH;
    expand(next);
    if (++next === levelEnd) settle();
    if (met) return MET;
    if (next < levelEnd) continue;
    depth++;
    if (overflowed) return FULL;
    if (count === childrenStart) return EXHAUSTED;
    beginSmallerLevel();
  }
  return SEARCHING;
}
