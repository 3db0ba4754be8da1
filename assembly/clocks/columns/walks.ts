// Counts the rings of each kit. One image of a ring is counted: the one whose first column is the lowest tile of
// the kit's greatest shape, with its least value in row 0 and the lesser of its neighbours in row 1.

import { bit, lowestMember } from '../../common/bits';
import { addProductToTally, clearTally, nodes, spend } from '../../common/tally';
import { columnCount, listSteps, profileCount, raised, rows, stepAt, stepCount } from './steps';
import { kitCount, listKits, shapeIndexes, shapeOfKit, shapes, tilingsOfKit } from './tilings';

const MOST_COLUMNS = 16;
const MOST_LIST_HEADS = 5 << 19;
/** A kit cannot be paused. */
const MOST_NODES_A_KIT: f64 = 1e8;

@unmanaged
class Link {
  next: usize;
  /** The index of the profile that a step leads to. */
  to: i32;
}

@unmanaged
class Opening extends Link {
  /** The index of the profile at which the walk must end. */
  goal: i32;
}

class Shape {
  /** For each profile, the list of steps from it. 0 while no kit has this shape. */
  heads: usize = 0;
  /** The list of steps that may begin a walk. */
  openings: usize = 0;
  steps: i32 = 0;
}

const tables = new Array<Shape>();

const kitHeads = new StaticArray<usize>(MOST_COLUMNS);
/** The places in the kit whose shape is that of the place below. */
let repeats: u64 = 0;
let visits: i64 = 0;

function reserveHeads(): bool {
  for (let shape = 0; shape < shapes.length; shape++) tables.push(new Shape());
  let heads = 0;
  for (let kit = 0; kit < kitCount(); kit++) {
    for (let place = 0; place < columnCount; place++) {
      const table = tables[shapeOfKit(kit, place)];
      if (table.heads) continue;
      if ((heads += profileCount) > MOST_LIST_HEADS) return false;
      // Memory that was never used is zero, so every list begins empty.
      table.heads = heap.alloc(profileCount * sizeof<usize>());
    }
  }
  return true;
}

function linkSteps(): void {
  let free = heap.alloc(stepCount * (rows * offsetof<Link>() + offsetof<Opening>()));
  for (let index = 0; index < stepCount; index++) {
    const step = stepAt(index);
    const table = tables[shapeIndexes.get(step.shape)];
    if (!table.heads) continue;
    table.steps += rows;
    if (step.leads) {
      const opening = changetype<Opening>(free);
      opening.next = table.openings;
      opening.to = step.to % profileCount;
      opening.goal = raised(step.from) % profileCount;
      table.openings = free;
      free += offsetof<Opening>();
    }
    for (let turn = 0, from = step.from, to = step.to; turn < rows; turn++) {
      const head = table.heads + (from % profileCount) * sizeof<usize>();
      const link = changetype<Link>(free);
      link.next = load<usize>(head);
      link.to = to % profileCount;
      store<usize>(head, free);
      free += offsetof<Link>();
      from = raised(from);
      to = raised(to);
    }
  }
}

function firstStep(place: i32, profile: i32): Link {
  return changetype<Link>(load<usize>(kitHeads[place] + profile * sizeof<usize>()));
}

/** `places` are those of the kit that are left. Equal shapes are taken from the lowest, so no order repeats. */
function countWalks(profile: i32, places: u64, goal: i32): u32 {
  let walks: u32 = 0;
  for (let rest = places & ~(repeats & (places << 1)); rest; rest &= rest - 1) {
    const place = lowestMember(rest);
    const left = places ^ bit(place);
    for (let link = firstStep(place, profile); link; link = changetype<Link>(link.next)) {
      visits++;
      if (left & (left - 1)) walks += countWalks(link.to, left, goal);
      else {
        for (let last = firstStep(lowestMember(left), link.to); last; last = changetype<Link>(last.next)) {
          walks += u32(last.to === goal);
        }
      }
    }
  }
  return walks;
}

function countKit(kit: i32): void {
  let placings = <u64>tilingsOfKit(kit);
  repeats = 0;
  for (let place = 0, equals = 1; place < columnCount - 1; place++) {
    const shape = shapeOfKit(kit, place);
    kitHeads[place] = tables[shape].heads;
    equals = place > 0 && shape === shapeOfKit(kit, place - 1) ? equals + 1 : 1;
    if (equals > 1) repeats |= bit(place);
    placings *= equals;
  }
  visits = 0;
  let opening = changetype<Opening>(tables[shapeOfKit(kit, columnCount - 1)].openings);
  for (; opening; opening = changetype<Opening>(opening.next)) {
    addProductToTally(placings, countWalks(opening.to, bit(columnCount - 1) - 1, opening.goal));
    visits++;
  }
  spend(4 * visits + 8);
}

/** A guess at the nodes that a kit takes, from how many steps its shapes have. */
function kitCost(kit: i32): f64 {
  let walks = <f64>tables[shapeOfKit(kit, columnCount - 1)].steps / (2 * rows);
  let cost = walks + 1;
  for (let place = columnCount - 2, equals = 0; place >= 0; place--) {
    const shape = shapeOfKit(kit, place);
    equals = shape === shapeOfKit(kit, place + 1) ? equals + 1 : 1;
    // Steps crowd round the middling profiles, about a third of all.
    walks *= (3.0 * tables[shape].steps * (columnCount - 1 - place)) / (<f64>profileCount * equals);
    cost += walks;
  }
  return 4 * cost;
}

/** Returns a guess at the nodes that counting will take: infinite if setting up takes more than `mostNodes`. */
export function prepareColumns(hours: i32, window: i32, leastSum: i32, mostSum: i32, mostNodes: f64): f64 {
  if (!listSteps(hours, window, leastSum, mostSum, <i64>mostNodes) || !listKits() || !reserveHeads())
    return Infinity;
  linkSteps();
  let cost: f64 = 0;
  for (let kit = 0; kit < kitCount(); kit++) {
    const own = kitCost(kit);
    cost += own > MOST_NODES_A_KIT ? Infinity : own;
  }
  return cost;
}

/** Counts kits from `first` until the budget is spent, and returns the first that is left. */
export function countKits(first: i32, beyond: i32, budget: f64): i32 {
  clearTally();
  let kit = first;
  while (kit < beyond && <f64>nodes < budget) countKit(kit++);
  return kit;
}
