import { bigSum, range, sum } from '../../arithmetic';
import { digitsOf } from '../digits';
import { byValue } from '../factors';
import { digitValues, widthOf } from '../rule';
import { type Fates, traceFates } from './graph';
import { digitSumImage, kaprekarImage } from './images';
import { Multisets } from './multisets';
import { type CyclesQuery, cyclesQuery, shapeOf } from './query';
import { countRisers, type Risers } from './risers';

/** All the numbers here are decimal strings. */
export interface Cycle {
  /** In order, from the least. */
  readonly members: string[];
  /** How many of the starts end here. */
  readonly basin: string;
  /** How many of them take 0 steps, 1 step, and so on. */
  readonly histogram: string[];
}

export interface Cycles {
  readonly query: CyclesQuery;
  /** By their least members. */
  readonly cycles: Cycle[];
  readonly starts: string;
  /** The most digits of a start. */
  readonly digits: number;
  readonly multisets: number;
  readonly risers?: Risers;
}

function pascalsTriangle(lastRow: number): bigint[][] {
  const rows = [[1n]];
  for (const row of range(1, lastRow)) {
    rows.push(range(0, row).map((at) => (rows[row - 1]![at - 1] ?? 0n) + (rows[row - 1]![at] ?? 0n)));
  }
  return rows;
}

/** For each cycle, how many starts take each number of steps. */
function tallyStarts(query: CyclesQuery, longest: number, multisets: Multisets, fates: Fates): bigint[][] {
  const { rule, multipleOf = 1 } = query;
  const { base } = rule;
  const padded = widthOf(rule) > 0;
  const shortest = rule.kind === 'kaprekar' ? longest : 1;
  const choose = pascalsTriangle(longest);
  const tallies = fates.cycles.map((): bigint[] => []);
  const counts = new Int32Array(multisets.symbols);

  function add(starts: bigint, steps?: number): void {
    const rank = multisets.rankOf(counts);
    const tally = tallies[fates.cycleOf[rank]!]!;
    const at = steps ?? fates.steps[rank]!;
    while (tally.length <= at) tally.push(0n);
    tally[at]! += starts;
  }

  function place(digit: number, left: number, ways: bigint, digitSum: number): void {
    if (digit === base - 1) {
      counts[digit] = left;
      if ((digitSum + digit * left) % multipleOf === 0) add(ways);
      return;
    }
    const places = digit === 0 && !padded ? left - 1 : left;
    for (let count = 0; count <= places; count++) {
      counts[digit] = count;
      const chosen = count === 0 || count === places ? ways : ways * choose[places]![count]!;
      place(digit + 1, left - count, chosen, digitSum + digit * count);
    }
  }

  for (const length of range(shortest, longest)) place(0, length, 1n, 0);

  // The members of the cycles were counted with the other arrangements of their digits, but take no steps.
  for (const member of fates.cycles.flat()) {
    const digits = digitsOf(member, base, widthOf(rule));
    const isStart = digits.length >= shortest && digits.length <= longest && (padded || member > 0n);
    if (!isStart || sum(digits) % multipleOf !== 0) continue;
    counts.fill(0);
    for (const digit of digits) counts[digit]!++;
    add(-1n);
    add(1n, 0);
  }
  return tallies;
}

function cycleFrom(members: bigint[], tally: bigint[]): Cycle {
  const least = members.indexOf([...members].sort(byValue)[0]!);
  while (tally.at(-1) === 0n) tally.pop();
  return {
    members: [...members.slice(least), ...members.slice(0, least)].map(String),
    basin: String(bigSum(tally)),
    histogram: tally.map(String),
  };
}

/** A step depends only on which digits a number has, so following every multiset of digits follows every number. */
export function findCycles(asked: CyclesQuery, report: (fraction: number) => void = () => {}): Cycles {
  const query = cyclesQuery(asked.rule, asked);
  const { rule } = query;
  const { symbols, size } = shapeOf(query);
  const digits = query.digits ?? size;
  const multisets = new Multisets(symbols, size);
  const image = rule.kind === 'kaprekar' ? kaprekarImage(rule) : digitSumImage(rule, size);
  const fates = traceFates(multisets, rule.base, image, (fraction) => report(0.6 * fraction));
  const tallies = tallyStarts(query, digits, multisets, fates);
  const reachesZero = rule.kind === 'kaprekar' || digitValues(rule).includes(0n, 1);
  const cycles = fates.cycles
    .map((members, index) => cycleFrom(members, tallies[index]!))
    .filter(({ members }) => reachesZero || members[0] !== '0')
    .sort((a, b) => byValue(BigInt(a.members[0]!), BigInt(b.members[0]!)));
  return {
    query,
    cycles,
    starts: String(bigSum(cycles.map(({ basin }) => BigInt(basin)))),
    digits,
    multisets: multisets.count,
    risers: rule.kind === 'kaprekar' ? undefined : countRisers(multisets, rule.base, image),
  };
}
