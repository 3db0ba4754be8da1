// Every order that the search has reached, as a node: the move that made it and the order that it was made from.
// A hash table finds the nodes that may equal a new order; only their cards can say that they do.
import { growToHold } from '../common/memory';

const NODE_BYTES: usize = 20;
const SLOTS_A_NODE: u32 = 2;
const FIRST_CAPACITY: u32 = 1 << 10;
const GROWTH: u32 = 4;

/** Set in the layer of an order that was reached from the target. */
export const FROM_TARGET: u32 = 1 << 15;
export const NONE: u32 = u32.MAX_VALUE;

@unmanaged
export class Node {
  /** The start and the target are their own parents. */
  parent: u32;
  move: u16;
  layer: u16;
  hash: u32;
  /** The node that this one's moves reach when the first of them is left out. */
  tail: u32;
  /** A node's children are numbered in one run, in the order of their moves. 0 if it has none. */
  firstChild: u32;
}

export let count: u32 = 0;
export let mostNodes: u32 = 0;

let nodes: usize = 0;
let capacity: u32 = 0;
let table: usize = 0;
let tableEnd: usize = 0;
/** A slot holds a node's number plus one under this mask, and bits of its hash above. 0 is empty. */
let numberMask: u32 = 0;
let slot: usize = 0;

export function nodeAt(number: u32): Node {
  return changetype<Node>(nodes + <usize>number * NODE_BYTES);
}

export function firstSlot(hash: u32): usize {
  return table + ((<usize>((<u64>hash * <u64>(capacity * SLOTS_A_NODE)) >> 32)) << 2);
}

export function lookUp(hash: u32): void {
  slot = firstSlot(hash);
}

function tagOf(hash: u32): u32 {
  return (hash * 0x9e3779b1) & ~numberMask;
}

/** After `lookUp`, each node with that hash in turn, and then NONE. */
export function nextWith(hash: u32): u32 {
  for (let held = load<u32>(slot); held !== 0; held = load<u32>(slot)) {
    slot = slot + 4 === tableEnd ? table : slot + 4;
    const number = (held & numberMask) - 1;
    if ((held & ~numberMask) === tagOf(hash) && nodeAt(number).hash === hash) return number;
  }
  return NONE;
}

/** The table lies after the nodes, so each new one is built further on and the old one's memory holds nodes. */
function growTo(wanted: u32): bool {
  const start = nodes + <usize>wanted * NODE_BYTES;
  const end = start + ((<usize>(wanted * SLOTS_A_NODE)) << 2);
  if (!growToHold(end)) return false;
  // Filling it also maps its pages in order, which is quicker than reading and then writing each at random.
  memory.fill(start, 0, end - start);
  capacity = wanted;
  table = start;
  tableEnd = end;
  for (let number: u32 = 0; number < count; number++) {
    const hash = nodeAt(number).hash;
    let free = firstSlot(hash);
    while (load<u32>(free) !== 0) free = free + 4 === end ? start : free + 4;
    store<u32>(free, tagOf(hash) | (number + 1));
  }
  return true;
}

export function openTree(start: usize, bytes: f64): void {
  nodes = start;
  mostNodes = <u32>(bytes / <f64>(NODE_BYTES + SLOTS_A_NODE * 4));
  numberMask = u32.MAX_VALUE >> clz(mostNodes);
  growTo(min(FIRST_CAPACITY, mostNodes));
}

/** Adds the order for which `nextWith` has just given NONE. False when there is no room. */
export function add(hash: u32, parent: u32, move: u32, layer: u32, tail: u32): bool {
  if (count === capacity) return false;
  const node = nodeAt(count);
  node.parent = parent;
  node.move = <u16>move;
  node.layer = <u16>layer;
  node.hash = hash;
  node.tail = tail;
  node.firstChild = 0;
  if (parent !== count && nodeAt(parent).firstChild === 0) nodeAt(parent).firstChild = count;
  store<u32>(slot, tagOf(hash) | ++count);
  if (count === capacity && capacity < mostNodes && !growTo(min(capacity * GROWTH, mostNodes)))
    mostNodes = capacity;
  return true;
}
