/**
 * Finds and counts Mutus Nomen mnemonics. A path is a list of steps, each a letter and an entry: "of the rows still
 * to find that hold this letter, this entry comes last in the list". So each set of words has just one path.
 */
import * as anyGroups from './anyGroups';
import {
  allocate,
  DEAD_END,
  entryCount,
  MOST_ROWS,
  nodes,
  readEntries,
  resetNodes,
  rowsWanted,
  spend,
  weighEntries,
  weightOf,
} from './entries';
import * as fullPairs from './fullPairs';

export { allocate, nodes } from './entries';

const MOST_HITS: i32 = 8192;
const FINISHED: i32 = -1;

/** The letter and the entry of each step. The caller writes a unit's steps here, and reads where work stopped. */
export const path = memory.data(MOST_ROWS * 8, 8);
/** The entries of each mnemonic that was found. */
export const hits = memory.data(MOST_HITS * MOST_ROWS * 4, 4);
/** Exact while it is below 2^53. */
export let found: f64 = 0;
export let branches: usize = 0;

let full = false;
let listing = false;
let budget: i32 = 0;
let stoppedAt: i32 = FINISHED;

function letterAt(depth: i32): i32 {
  return load<i32>(path + (depth << 3));
}

function entryAt(depth: i32): i32 {
  return load<i32>(path + (depth << 3), 4);
}

function place(depth: i32, letter: i32, entry: i32): bool {
  return full ? fullPairs.place(depth, letter, entry) : anyGroups.place(depth, letter, entry);
}

function writeBranches(depth: i32, letter: i32, list: usize): i32 {
  return full ? fullPairs.listBranches(depth, letter, list) : anyGroups.listBranches(depth, letter, list);
}

function record(weight: f64): void {
  if (listing) {
    const hit = hits + ((<i32>found * rowsWanted) << 2);
    for (let depth = 0; depth < rowsWanted; depth++) store<i32>(hit + (depth << 2), entryAt(depth));
    if (<i32>found + 1 === MOST_HITS) budget = 0;
  }
  found += weight;
}

/** Tries the entries from `from` to before `to`: always the first of them, and then for as long as the budget lasts. */
function branch(depth: i32, letter: i32, from: i32, to: i32, weight: f64): void {
  const list = branches + ((depth * (entryCount + 1)) << 2);
  const count = writeBranches(depth, letter, list);
  const rowsLeft = rowsWanted - depth - 1;
  let begun = false;
  store<i32>(path + (depth << 3), letter);
  for (let index = 0; index < count; index++) {
    const entry = load<i32>(list + (index << 2));
    if (entry < from) continue;
    if (entry >= to) return;
    store<i32>(path + (depth << 3), entry, 4);
    if (begun && nodes >= budget) {
      stoppedAt = depth;
      return;
    }
    begun = true;
    spend(1);
    if (!place(depth, letter, entry)) continue;
    const ways = weight * weightOf(entry);
    if (rowsLeft === 0) {
      record(ways);
    } else if (rowsLeft === 2 && full && !listing) {
      found += ways * fullPairs.countLastTwo(depth + 1);
    } else {
      const next = chooseLetter(depth + 1);
      if (next !== DEAD_END) branch(depth + 1, next, 0, entryCount, ways);
      if (stoppedAt !== FINISHED) return;
    }
  }
}

/**
 * At least one row must be wanted. To count full pairs, the entries must be in runs, as `lastRow.ts` says.
 * @param weights An f64 for each entry.
 */
export function prepare(
  spellings: usize,
  weights: usize,
  length: i32,
  group: i32,
  entries: i32,
  given: i32,
  wanted: i32,
  lists: bool,
): void {
  readEntries(spellings, length, entries, given, wanted);
  weighEntries(weights);
  branches = allocate((wanted * (entries + 1)) << 2);
  listing = lists;
  full = group === 2 && length === given + wanted + 1;
  if (full) fullPairs.prepare(!lists);
  else anyGroups.prepare(group, length);
}

/** Takes the first `depth` steps of `path`, as the calls below need. False if they lead nowhere. */
export function enter(depth: i32): bool {
  for (let step = 0; step < depth; step++) {
    if (!place(step, letterAt(step), entryAt(step))) return false;
  }
  return true;
}

export function chooseLetter(depth: i32): i32 {
  return full ? fullPairs.chooseLetter(depth) : anyGroups.chooseLetter(depth);
}

/** Leaves the entries that can follow in `branches`, and returns how many. */
export function listBranches(depth: i32, letter: i32): i32 {
  return writeBranches(depth, letter, branches);
}

/** Returns -1 when all is done. Otherwise `path` leads to the first entry not tried, and this is its depth. */
export function explore(depth: i32, letter: i32, from: i32, to: i32, steps: i32): i32 {
  let weight: f64 = 1;
  for (let step = 0; step < depth; step++) weight *= weightOf(entryAt(step));
  found = 0;
  resetNodes();
  budget = steps;
  stoppedAt = FINISHED;
  branch(depth, letter, from, to, weight);
  return stoppedAt;
}
