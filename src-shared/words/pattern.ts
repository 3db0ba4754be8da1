import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { range } from '../arithmetic';
import { InputError, UndecidedError } from '../errors';
import { describeSize, groupCount, type Size, whyNoPattern } from './size';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MOST_TRIES = 1_000_000;
/** One try in this many may move a card to a row that is already full, which gets the rest out of a corner. */
const SIDESTEP = 8;

/** The row of each card of one group, in rising order. */
type Placing = readonly number[];

const answerTo = (placing: Placing) => [...new Set(placing)].join();

function* choices(count: number, from: number, rows: number): Generator<number[], void, void> {
  if (count === 0) return yield [];
  for (let row = from; row <= rows - count; row++) {
    for (const rest of choices(count - 1, row + 1, rows)) yield [row, ...rest];
  }
}

/** As in the classics, groups in one row come first, and then those with every card in a different row. */
function firstPlacings(size: Size): Placing[] {
  const placings: Placing[] = [];
  for (const named of [1, ...range(2, size.group).reverse()]) {
    for (const rows of choices(named, 0, size.rows)) {
      if (placings.length === groupCount(size)) return placings;
      placings.push(range(1, size.group).map((card) => rows[Math.min(card, named) - 1]!));
    }
  }
  return placings;
}

/** Moves cards out of rows that are too long, never letting two groups lie in the same rows. */
function evenOut(placings: Placing[], size: Size): void {
  const random = xoroshiro128plus(1);
  const pick = <Item>(items: readonly Item[]) => items[uniformInt(random, 0, items.length - 1)]!;
  const rows = range(0, size.rows - 1);
  const groups = range(0, placings.length - 1);
  const lengths = rows.map(() => 0);
  for (const row of placings.flat()) lengths[row]!++;
  const answers = new Set(placings.map(answerTo));
  for (let tries = 0; lengths.some((length) => length !== size.letters); tries++) {
    if (tries === MOST_TRIES) throw new UndecidedError(`No pattern was found for ${describeSize(size)}.`);
    const group = pick(groups);
    const placing = placings[group]!;
    const from = pick(placing);
    if (lengths[from]! <= size.letters) continue;
    const to = pick(tries % SIDESTEP === 0 ? rows : rows.filter((row) => lengths[row]! < size.letters));
    const moved = placing.with(placing.indexOf(from), to).sort((a, b) => a - b);
    if (answerTo(moved) !== answerTo(placing) && answers.has(answerTo(moved))) continue;
    answers.delete(answerTo(placing));
    answers.add(answerTo(moved));
    placings[group] = moved;
    lengths[from]!--;
    lengths[to]!++;
  }
}

function inReadingOrder(a: Placing, b: Placing): number {
  return a.map((row, card) => row - b[card]!).find(Boolean) ?? 0;
}

/** Rows that work but spell nothing: in letters, or in numbers when 26 letters are too few. */
export function abstractPattern(size: Size): string[] {
  const reason = whyNoPattern(size);
  if (reason) throw new InputError(reason);
  const placings = firstPlacings(size);
  evenOut(placings, size);
  const lettered = placings.length <= ALPHABET.length;
  const rows = range(1, size.rows).map((): (string | number)[] => []);
  placings.sort(inReadingOrder).forEach((placing, group) => {
    for (const row of placing) rows[row]!.push(lettered ? ALPHABET[group]! : group + 1);
  });
  return rows.map((row) => row.join(lettered ? '' : ' '));
}
