// The steps of each shape that some kit has, in every rotation, sorted by the profile that they leave.

import { columnCount, profileCount, raised, rows, stepAt, stepCount } from './steps';
import { kitCount, shapeIndexes, shapeOfKit, shapes } from './tilings';

const MOST_STARTS = 5 << 19;

export class StepTable {
  /** For each profile and one more, the address at which the profiles that it leads to begin, as 16-bit numbers. */
  starts: usize = 0;
  size: i32 = 0;
  /** The steps that may begin a walk: where each leads in the low half, where its walk must end in the high. */
  readonly openings: Array<u32> = [];
}

export const tables = new Array<StepTable>();

function startOf(table: StepTable, profile: i32): usize {
  return table.starts + profile * sizeof<usize>();
}

function reserveStarts(): bool {
  for (let shape = 0; shape < shapes.length; shape++) tables.push(new StepTable());
  const bytes = (profileCount + 1) * sizeof<usize>();
  let starts = 0;
  for (let kit = 0; kit < kitCount(); kit++) {
    for (let place = 0; place < columnCount; place++) {
      const table = tables[shapeOfKit(kit, place)];
      if (table.starts) continue;
      if ((starts += profileCount) > MOST_STARTS) return false;
      table.starts = heap.alloc(bytes);
      memory.fill(table.starts, 0, bytes);
    }
  }
  return true;
}

function measureStep(index: i32): void {
  const step = stepAt(index);
  const table = tables[shapeIndexes.get(step.shape)];
  if (!table.starts) return;
  table.size += rows;
  if (step.leads) table.openings.push((raised(step.from) << 16) | step.to);
  for (let turn = 0, from: i32 = step.from; turn < rows; turn++, from = raised(from)) {
    store<usize>(startOf(table, from), load<usize>(startOf(table, from)) + sizeof<u16>());
  }
}

/** Turns the size of each list into its end. Filling the lists backwards then leaves their starts. */
function placeLists(table: StepTable): void {
  // A list is read sixteen bytes at a time, even at its end.
  let end = heap.alloc(table.size * sizeof<u16>() + 16);
  for (
    let start = table.starts, last = startOf(table, profileCount);
    start <= last;
    start += sizeof<usize>()
  ) {
    store<usize>(start, (end += load<usize>(start)));
  }
}

function enterStep(index: i32): void {
  const step = stepAt(index);
  const table = tables[shapeIndexes.get(step.shape)];
  if (!table.starts) return;
  for (let turn = 0, from: i32 = step.from, to: i32 = step.to; turn < rows; turn++) {
    const entry = load<usize>(startOf(table, from)) - sizeof<u16>();
    store<usize>(startOf(table, from), entry);
    store<u16>(entry, to);
    from = raised(from);
    to = raised(to);
  }
}

/** False if they would take too much memory. */
export function buildStepTables(): bool {
  if (!reserveStarts()) return false;
  for (let index = 0; index < stepCount; index++) measureStep(index);
  for (let shape = 0; shape < tables.length; shape++) if (tables[shape].starts) placeLists(tables[shape]);
  for (let index = 0; index < stepCount; index++) enterStep(index);
  return true;
}
