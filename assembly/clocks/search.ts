// The depth-first search over arcs. It keeps its own stack, so that it can stop and say what is left.

import { clearTally, nodes, spend } from '../common/tally';
import { extend, gap, length, prepareArc, retract } from './arc';
import { choiceAt, choiceCount, listChoices, listNothing, prepareChoices } from './choices';
import { settleDistinctSums } from './distinct/settle';
import { clearHits, finishRing, hitsAreFull } from './finishedRing';
import { prepareMeeting, settleByMeeting } from './meet/meet';
import { gapIsInReach, prepareReach } from './reach';
import { MOST_HOURS } from './rules';

const NODES_PER_VISIT = 6;

/** For each length of arc, how many of its choices have been entered. */
const entered = new StaticArray<i32>(MOST_HOURS + 1);

export function prepareSearch(memoryBytes: f64): void {
  prepareArc();
  prepareChoices();
  prepareReach();
  prepareMeeting(memoryBytes);
}

/** Lists what may follow the arc, by the rules alone, and returns how many values that is. */
export function listBranches(): i32 {
  if (gap() === 0) listNothing();
  else listChoices();
  return choiceCount(length);
}

/** Extends the arc, unless no ring goes on with this value. */
export function enter(value: i32): bool {
  for (let index = listBranches() - 1; index >= 0; index--) {
    if (choiceAt(length, index) !== value) continue;
    extend(value);
    return true;
  }
  return false;
}

function visit(): void {
  spend(NODES_PER_VISIT);
  entered[length] = 0;
  if (gap() === 0) finishRing();
  if (listBranches() > 0 && (!gapIsInReach() || settleByMeeting() || settleDistinctSums())) listNothing();
}

/** Takes one step. False when all below `root` is done. */
function advance(root: i32): bool {
  while (entered[length] === choiceCount(length)) {
    if (length === root) return false;
    retract();
  }
  extend(choiceAt(length, entered[length]++));
  visit();
  return true;
}

/** Searches below the arc, and returns the length of the arc at which it stopped. */
export function search(budget: f64): i32 {
  const root = length;
  clearTally();
  clearHits();
  visit();
  while (<f64>nodes < budget && !hitsAreFull() && advance(root));
  return length;
}

export function enteredCount(level: i32): i32 {
  return entered[level];
}
