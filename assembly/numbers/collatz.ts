import { nodes, spend } from '../common/tally';
import { addFound, clearFound, foundIsFull } from './found';

// A leap is BITS halvings, with the 3n + 1 steps between them. It takes high * BLOCK + low to
// high * 3^odds[low] + landing[low].
const BITS = 16;
const BLOCK = 1 << BITS;
const LOW: u64 = BLOCK - 1;
const THREE_TO_THE_BITS: u64 = 43046721;
const HIGHEST_TO_LEAP: u64 = u64.MAX_VALUE / THREE_TO_THE_BITS - 1;
const HIGHEST_TO_TRIPLE: u64 = (u64.MAX_VALUE - 1) / 3;
const TOO_LARGE = -1;
const NODES_A_START = 8;

let odds!: StaticArray<u8>;
let landing!: StaticArray<u32>;
let smallSteps!: StaticArray<u16>;
/** The odd lows that no smaller low joins within one leap. A start that is joined only ties with a smaller one. */
let unjoined!: StaticArray<u16>;
let unjoinedCount = 0;
const powersOfThree = new StaticArray<u64>(BITS + 1);

function tabulateLeaps(): void {
  powersOfThree[0] = 1;
  for (let power = 1; power <= BITS; power++) powersOfThree[power] = 3 * powersOfThree[power - 1];
  for (let low = 0; low < BLOCK; low++) {
    let value: u32 = low;
    let count: u32 = 0;
    for (let bit = 0; bit < BITS; bit++) {
      const odd = value & 1;
      value = select<u32>(3 * value + 1, value, odd) >> 1;
      count += odd;
    }
    odds[low] = <u8>count;
    landing[low] = value;
  }
}

function tabulateSmallSteps(): void {
  for (let start = 2; start < BLOCK; start++) {
    let value: u64 = start;
    let steps = 0;
    for (; value >= <u64>start; steps++) value = value & 1 ? 3 * value + 1 : value >> 1;
    smallSteps[start] = <u16>(steps + smallSteps[<i32>value]);
  }
}

function sieveLows(): void {
  const slotBits = BITS + 1;
  const seen = new StaticArray<u32>(1 << slotBits);
  for (let low = 0; low < BLOCK; low++) {
    const key = (landing[low] << 5) + odds[low] + 1;
    let slot = (key * 0x9e3779b1) >>> (32 - slotBits);
    while (seen[slot] !== 0 && seen[slot] !== key) slot = (slot + 1) & (seen.length - 1);
    if (seen[slot] === 0 && (low & 1) === 1) unjoined[unjoinedCount++] = <u16>low;
    seen[slot] = key;
  }
}

export function openCollatz(): void {
  odds = new StaticArray<u8>(BLOCK);
  landing = new StaticArray<u32>(BLOCK);
  smallSteps = new StaticArray<u16>(BLOCK);
  unjoined = new StaticArray<u16>(BLOCK / 2);
  tabulateLeaps();
  tabulateSmallSteps();
  sieveLows();
}

/** The steps from `start` to 1, or -1 if the way there does not fit in 64 bits. */
export function collatzSteps(start: u64): i32 {
  let value = start;
  let steps = 0;
  // From BLOCK or above, a leap cannot pass through 1.
  while (value > LOW) {
    const high = value >> BITS;
    if (high <= HIGHEST_TO_LEAP) {
      const low = <i32>(value & LOW);
      value = high * powersOfThree[odds[low]] + landing[low];
      steps += BITS + odds[low];
    } else {
      if ((value & 1) === 1 && value > HIGHEST_TO_TRIPLE) return TOO_LARGE;
      value = value & 1 ? 3 * value + 1 : value >> 1;
      steps++;
    }
  }
  return steps + smallSteps[<i32>value];
}

/** An odd number that leaves 2, 4, 5 or 8 on division by 9 lies on the way of a smaller one. */
function followsSmaller(start: u64): bool {
  return ((0b100110100 >> (<i32>(start % 9))) & 1) === 1;
}

/**
 * Picks out every odd record from `from` up to but not including `to`, among other numbers: those that lead the scan
 * so far, and those that outgrow 64 bits. Returns the first number that it has not dealt with.
 */
export function findRecordCandidates(from: f64, to: f64, budget: f64): f64 {
  const first = <u64>from;
  const end = <u64>to;
  let most = -1;
  clearFound();
  for (let block = first & ~LOW; block < end; block += BLOCK) {
    // In the first block the smaller start may reach 1 before the two join, so nothing is sieved.
    const sieved = block > 0;
    const count = sieved ? unjoinedCount : BLOCK / 2;
    for (let index = 0; index < count; index++) {
      const start = block + <u64>(sieved ? <i32>unjoined[index] : 2 * index + 1);
      if (start >= end) break;
      if (start < first || (sieved && followsSmaller(start))) continue;
      const steps = collatzSteps(start);
      spend(NODES_A_START);
      if (steps > most || steps === TOO_LARGE) addFound(start);
      most = max(most, steps);
      if (foundIsFull() || nodes >= <i64>budget) return <f64>(start + 1);
    }
  }
  return to;
}
