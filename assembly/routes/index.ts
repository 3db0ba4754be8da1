import { nodeAt } from './tree';

export { further, lastMove, nearer } from './batch';
export { drafts, entryAt, orderOf } from './orders';
export { advance, depth, open, plant } from './search';
export { count, mostNodes } from './tree';

export function parentOf(number: u32): u32 {
  return nodeAt(number).parent;
}

export function moveOf(number: u32): u32 {
  return nodeAt(number).move;
}

export function layerOf(number: u32): u32 {
  return nodeAt(number).layer;
}
