// The values that may go next, listed for each length of arc.

import {
  cellBeyond,
  endSum,
  gap,
  growingEnd,
  leastGapTotal,
  leastValue,
  length,
  mostGapTotal,
  placeOf,
  stock,
  valueIn,
  windowsOver,
} from './arc';
import {
  anchorIsLeast,
  breaksMirror,
  copies,
  hours,
  leastSum,
  MOST_HOURS,
  mostSum,
  pins,
  sumIsOpen,
  sumStep,
  UNPINNED,
  valueCount,
  window,
} from './rules';

let lists = new StaticArray<i16>(0);
const listSizes = new StaticArray<i32>(MOST_HOURS + 1);

/** Stepping `window` places at a time splits the ring into this many cycles. */
let cycleCount = 1;

export function prepareChoices(): void {
  lists = new StaticArray<i16>(hours * valueCount);
  cycleCount = window;
  while (hours % cycleCount !== 0 || window % cycleCount !== 0) cycleCount--;
}

export function choiceCount(level: i32): i32 {
  return listSizes[level];
}

export function choiceAt(level: i32, index: i32): i32 {
  return lists[level * valueCount + index];
}

export function listNothing(): void {
  listSizes[length] = 0;
}

/** Moves a value to the front of the latest list. False if it is not there. */
export function preferChoice(value: i32): bool {
  for (let index = 0; index < listSizes[length]; index++) {
    if (choiceAt(length, index) !== value) continue;
    lists[length * valueCount + index] = lists[length * valueCount];
    lists[length * valueCount] = <i16>value;
    return true;
  }
  return false;
}

/** Values a window apart differ as two sums do, so a whole cycle leaves one remainder by `sumStep`. */
function remainderFits(value: i32): bool {
  const end = growingEnd();
  if (length >= cycleCount) return (value - valueIn(cellBeyond(end, 1 - cycleCount))) % sumStep === 0;
  let cycles = 1;
  for (let back = 0; back < length; back++) {
    cycles += i32((value - valueIn(cellBeyond(end, -back))) % sumStep === 0);
  }
  const cards = copies * ((valueCount - 1 - (value % sumStep)) / sumStep + 1);
  return cycles * (hours / cycleCount) <= cards;
}

export function listChoices(): void {
  const end = growingEnd();
  const after = gap() - 1;
  const floor = leastValue();
  const ceiling = valueCount - 1;
  let least = max(floor, leastGapTotal() - after * ceiling);
  let most = min(ceiling, mostGapTotal() - after * floor);

  const missing = max(window - 1 - length, 0);
  const behind = endSum(end, window - 1 - missing);
  least = max(least, leastSum - behind - missing * ceiling);
  most = min(most, mostSum - behind - missing * floor);

  const windows = windowsOver(after);
  const overlap = windows * window - after;
  if (overlap <= length) {
    const known = endSum(-end, overlap);
    least = max(least, leastGapTotal() + known - windows * mostSum);
    most = min(most, mostGapTotal() + known - windows * leastSum);
  }

  const isLeast = anchorIsLeast && length === 0;
  if (isLeast) most = min(most, valueCount - (hours + copies - 1) / copies);
  if (breaksMirror && length === 2) least = max(least, valueIn(1));
  const pin = pins[placeOf(cellBeyond(end, 1))];
  if (pin !== UNPINNED) {
    least = max(least, pin);
    most = min(most, pin);
  }

  // Extreme values come first. They are the hardest to place, and a large ring that leaves them for last
  // would search for ever before its first result.
  let size = 0;
  while (least <= most) {
    const value = isLeast || least - floor <= ceiling - most ? least++ : most--;
    if (pin === UNPINNED && stock[value] <= 0) continue;
    if (missing === 0 && !sumIsOpen[behind + value]) continue;
    if (sumStep > 1 && !remainderFits(value)) continue;
    lists[length * valueCount + size++] = <i16>value;
  }
  listSizes[length] = size;
}
