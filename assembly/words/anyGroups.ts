/**
 * Groups of any size in rows of any length, by narrowing a list of candidates.
 *
 * Letters that have stood in the same rows so far form a cell. Two letters end with the same rows exactly when one
 * word completes both while they share a cell. A full grid with no letter too often, and no more letters than it
 * has groups, has every letter just often enough.
 */
import {
  allocate,
  ALPHABET,
  ANY_LETTER,
  bitOf,
  DEAD_END,
  entryCount,
  givenCount,
  LARGEST_GROUP,
  lettersOver,
  MOST_ROWS,
  rowsWanted,
  spend,
} from './entries';

let group: i32 = 0;
let groupCount: i32 = 0;

/** These are kept for each number of rows on the table, the given ones included. */
const LEVELS: i32 = MOST_ROWS + 1;
const tallies = memory.data(LEVELS * LARGEST_GROUP * 8, 8);
/** Only the cells of two or more unfinished letters. */
const cells = memory.data(LEVELS * ALPHABET * 8, 8);
const cellCounts = new StaticArray<i32>(LEVELS);
const listSizes = new StaticArray<i32>(LEVELS);
let lists: usize = 0;

const holders = new StaticArray<i32>(ALPHABET);

/** The letters that stand more than `times` times at this level. */
function standingOver(level: i32, times: i32): u64 {
  return times < 0 ? ~(<u64>0) : load<u64>(tallies + ((level * LARGEST_GROUP + times) << 3));
}

function listAt(level: i32): usize {
  return lists + ((level * entryCount) << 2);
}

function tally(level: i32, entry: i32): void {
  for (let times = 0; times < group; times++) {
    let letters = standingOver(level, times);
    for (let own = 0; own <= times; own++) {
      letters |= lettersOver(entry, own) & standingOver(level, times - own - 1);
    }
    store<u64>(tallies + (((level + 1) * LARGEST_GROUP + times) << 3), letters);
  }
}

/** Keeps a cell of `level`. False if the rows that are left cannot tell its letters apart. */
function keepCell(level: i32, cell: u64): bool {
  if ((cell & (cell - 1)) === 0) return true;
  const rowsLeft = givenCount + rowsWanted - level;
  const finished = standingOver(level, group - 1);
  const open = cell & ~finished;
  if (popcnt(cell & finished) > 1 || <i32>popcnt(open) >= 1 << rowsLeft) return false;
  if (<i32>popcnt(open & standingOver(level, group - 2)) > rowsLeft) return false;
  if (open & (open - 1)) store<u64>(cells + ((level * ALPHABET + cellCounts[level]++) << 3), open);
  return true;
}

function splitCells(level: i32, letters: u64): bool {
  cellCounts[level + 1] = 0;
  for (let index = 0; index < cellCounts[level]; index++) {
    const cell = load<u64>(cells + ((level * ALPHABET + index) << 3));
    if (!keepCell(level + 1, cell & letters) || !keepCell(level + 1, cell & ~letters)) return false;
  }
  return keepCell(level + 1, letters & ~standingOver(level, 0));
}

/** No later row that holds one of the `claimed` letters may come after `entry` in the list. */
function narrowList(level: i32, entry: i32, claimed: u64): void {
  const next = level + 1;
  const used = standingOver(next, 0);
  const noRoom = standingOver(next, group - 1);
  const roomForOne = standingOver(next, group - 2);
  const roomForTwo = standingOver(next, group - 3);
  const roomForThree = standingOver(next, group - 4);
  const mostLetters = <u64>groupCount;
  const start = listAt(next);
  const end = listAt(level) + (listSizes[level] << 2);
  let kept = start;
  for (let at = listAt(level); at < end; at += 4) {
    const other = load<i32>(at);
    const letters = lettersOver(other, 0);
    const excess =
      (letters & (noRoom | select<u64>(claimed, 0, other >= entry))) |
      (lettersOver(other, 1) & roomForOne) |
      (lettersOver(other, 2) & roomForTwo) |
      (lettersOver(other, 3) & roomForThree);
    store<i32>(kept, other);
    kept += (usize(excess === 0) & usize(popcnt(letters | used) <= mostLetters)) << 2;
  }
  listSizes[next] = <i32>((kept - start) >> 2);
  spend(listSizes[level] >> 1);
}

function addRow(level: i32, entry: i32, claimed: u64): bool {
  spend(2);
  tally(level, entry);
  if (!splitCells(level, lettersOver(entry, 0))) return false;
  if (level + 1 < givenCount + rowsWanted) narrowList(level, entry, claimed);
  return true;
}

/** The given rows are known to agree with each other. */
export function prepare(groupSize: i32, length: i32): void {
  group = groupSize;
  groupCount = ((givenCount + rowsWanted) * length) / group;
  lists = allocate((LEVELS * entryCount + 1) << 2);
  for (let entry = 0; entry < entryCount; entry++) store<i32>(lists + (entry << 2), entry);
  listSizes[0] = entryCount;
  for (let level = 0; level < givenCount; level++) {
    if (!addRow(level, entryCount + level, 0)) return;
  }
}

/** Makes the state of `depth + 1` from that of `depth`. False if that is seen to lead nowhere. */
export function place(depth: i32, letter: i32, entry: i32): bool {
  return addRow(givenCount + depth, entry, letter === ANY_LETTER ? ~(<u64>0) : bitOf(letter));
}

/** The unfinished letter that the fewest candidates hold. */
export function chooseLetter(depth: i32): i32 {
  const level = givenCount + depth;
  const size = listSizes[level];
  if (size < rowsWanted - depth) return DEAD_END;
  const open = standingOver(level, 0) & ~standingOver(level, group - 1);
  if (depth === 0 || depth + 1 === rowsWanted || open === 0) return ANY_LETTER;
  for (let letters = open; letters; letters &= letters - 1) holders[<i32>ctz(letters)] = 0;
  for (let index = 0; index < size; index++) {
    let letters = lettersOver(load<i32>(listAt(level) + (index << 2)), 0) & open;
    for (; letters; letters &= letters - 1) holders[<i32>ctz(letters)]++;
  }
  spend(size);
  let rarest = <i32>ctz(open);
  for (let letters = open; letters; letters &= letters - 1) {
    if (holders[<i32>ctz(letters)] < holders[rarest]) rarest = <i32>ctz(letters);
  }
  return holders[rarest] > 0 ? rarest : DEAD_END;
}

/** Writes, in rising order, the entries that can be the next row and hold `letter`. Returns how many. */
export function listBranches(depth: i32, letter: i32, list: usize): i32 {
  const level = givenCount + depth;
  const wanted = letter === ANY_LETTER ? ~(<u64>0) : bitOf(letter);
  let count = 0;
  for (let index = 0; index < listSizes[level]; index++) {
    const entry = load<i32>(listAt(level) + (index << 2));
    store<i32>(list + (count << 2), entry);
    count += i32((lettersOver(entry, 0) & wanted) !== 0);
  }
  return count;
}
