// No card ever moves: going under keeps the order round the ring, so the hand is a set of original places.
// The next card is found by sweeping over that set, 64 places at a time, or in a tree once sweeps grow long.
import { growToHold } from '../common/memory';
import { fillHand, layOutHand, nthBit, rankOf, sumTree, take, wordAt } from './hand';

/** Sweeping over this many words costs about as much as one visit to the tree. */
const WORDS_A_TURN: i32 = 6;
/** Up to here, passing cards singly is quicker than halving a word. */
const SHORT_RUN: u64 = 8;
export const RUNS_HELD: i32 = 1 << 15;

const runs: usize = (__heap_base + 63) & ~63;
/** Where the places dealt in a step wait, when the result is the stack. */
const waiting: usize = runs + RUNS_HELD * 8;
const result: usize = waiting + RUNS_HELD * 4;

let size: u32 = 0;
let left: u32 = 0;
let asStack = false;
let swept: u32 = 0;

// While sweeping: the word that holds the top card, and those of its cards that this lap has yet to meet.
let cursor: usize = 0;
let unmet: u64 = 0;
let credit: i32 = 0;

// In the tree: the top card's rank among those left. `left` stands for 0.
let top: u32 = 0;

export function runsAddress(): usize {
  return runs;
}

export function resultAddress(): usize {
  return result;
}

export function sweptTurns(): u32 {
  return swept;
}

/** The result will be the stack, or else the order. False when there is not enough memory. */
export function begin(cards: u32, stack: bool): bool {
  if (!growToHold(layOutHand(result + cards * 4, cards))) return false;
  fillHand(cards);
  size = left = cards;
  asStack = stack;
  swept = 0;
  cursor = wordAt(0);
  unmet = load<u64>(cursor);
  credit = cards >> 6;
  return true;
}

/** Returns how many of the turns it has dealt. When its credit runs out, it hands over to the tree for good. */
function sweep(turns: u32, found: usize): u32 {
  const first = wordAt(0);
  const last = wordAt(size - 1);
  let word = cursor;
  let ahead = unmet;
  let count = <u64>popcnt(ahead);
  let spare = credit;
  let place: u32 = 0;
  let turn: u32 = 0;
  for (; turn < turns; turn++) {
    let run = load<u64>(runs + turn * 8);
    if (run >= count) {
      if (spare + <i32>turn * WORDS_A_TURN < 0) break;
      if (run >= <u64>(left - turn)) run %= <u64>(left - turn);
      for (; run >= count; spare--) {
        run -= count;
        word = word === last ? first : word + 8;
        ahead = load<u64>(word);
        count = popcnt(ahead);
      }
    }
    count -= run + 1;
    if (run > SHORT_RUN) ahead &= (<u64>-1) << nthBit(ahead, <u32>run);
    else for (; run > 0; run--) ahead &= ahead - 1;
    place = <u32>(word - first) * 8 + <u32>ctz(ahead) + 1;
    store<u64>(word, load<u64>(word) ^ (ahead & -ahead));
    ahead &= ahead - 1;
    store<u32>(found + turn * 4, place);
  }
  spare += <i32>turn * WORDS_A_TURN;
  cursor = word;
  unmet = ahead;
  left -= turn;
  swept += turn;
  // Cheap early turns must not pay for dear late ones.
  credit = min(spare, <i32>(size >> 6));
  if (spare < 0) {
    sumTree();
    top = rankOf(place - 1);
  }
  return turn;
}

/** Deals the next `turns` cards, whose runs of U the host has written as 64-bit integers. */
export function step(turns: u32): void {
  const done = size - left;
  const found = asStack ? waiting : result + done * 4;
  for (let turn: u32 = credit >= 0 ? sweep(turns, found) : 0; turn < turns; turn++, left--) {
    const ahead = <u64>top + load<u64>(runs + turn * 8);
    top = <u32>(ahead < <u64>left ? ahead : ahead % <u64>left);
    store<u32>(found + turn * 4, take(top) + 1);
  }
  for (let turn: u32 = 0; asStack && turn < turns; turn++) {
    store<u32>(result + (load<u32>(found + turn * 4) - 1) * 4, done + turn + 1);
  }
}
