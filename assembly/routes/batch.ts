// New orders are looked up a batch at a time, so that the waits for their slots of the table overlap.

import { DRAFTS, drafts, ENTRY_HEAD, entryAt, hashOf, isSame, orderOf, stride } from './orders';
import { rearrange } from './rearrange';
import { add, firstSlot, FROM_TARGET, lookUp, nextWith, nodeAt, NONE } from './tree';

@unmanaged
class Draft {
  hash: u32;
  parent: u32;
  move: u32;
  layer: u32;
  tail: u32;
  /** Stored only so that the load that fetches it cannot be optimised away. */
  slot: u32;
}

const DRAFT_BYTES: usize = 24;
const batch = memory.data(<i32>(DRAFTS * DRAFT_BYTES), 8);
let waiting: usize = 0;

/** Once the sides have met, `lastMove` joins the order `nearer` the start to the one `further` on. */
export let met = false;
export let nearer: u32 = 0;
export let lastMove: u32 = 0;
export let further: u32 = 0;
/** Once this is set, orders are still looked up, to finish the level, but no longer kept. */
export let overflowed = false;

function draftAt(place: usize): Draft {
  return changetype<Draft>(batch + place * DRAFT_BYTES);
}

/** The node that has these cards, or NONE. */
export function find(order: usize, hash: u32, layer: u32): u32 {
  lookUp(hash);
  for (let number = nextWith(hash); number !== NONE; number = nextWith(hash)) {
    if (((nodeAt(number).layer ^ layer) & ~FROM_TARGET) === 0 && isSame(order, orderOf(number)))
      return number;
  }
  return NONE;
}

export function settle(): void {
  for (let place: usize = 0; place < waiting; place++)
    draftAt(place).slot = load<u32>(firstSlot(draftAt(place).hash));
  for (let place: usize = 0; place < waiting && !met; place++) {
    const draft = draftAt(place);
    const known = find(drafts + place * stride, draft.hash, draft.layer);
    if (known === NONE) {
      if (!add(draft.hash, draft.parent, draft.move, draft.layer, draft.tail)) overflowed = true;
    } else if (nodeAt(known).layer !== draft.layer) {
      met = true;
      nearer = draft.layer & FROM_TARGET ? known : draft.parent;
      further = draft.layer & FROM_TARGET ? draft.parent : known;
      lastMove = draft.move;
    }
  }
  waiting = 0;
}

/** Returns where the parent's cards are now: settling a full batch may have put others in their place. */
export function tryMove(parent: u32, order: usize, row: u32, move: u32, tail: u32): usize {
  const entry = entryAt(row, move);
  const layer = load<i32>(entry);
  if (layer < 0) return order;
  const cards = drafts + waiting * stride;
  rearrange(order, entry + ENTRY_HEAD, cards, stride);
  const draft = draftAt(waiting);
  draft.hash = hashOf(cards);
  draft.parent = parent;
  draft.move = move;
  draft.layer = layer | (nodeAt(parent).layer & FROM_TARGET);
  draft.tail = tail;
  if (++waiting < DRAFTS) return order;
  settle();
  return orderOf(parent);
}
