import { nodes, spend } from '../common/tally';
import { addFound, clearFound, foundIsFull } from './found';

// Only numbers up to the bound are ever factored. That is at most 10^12, so no sum of divisors comes near 2^64.

const SEGMENT = 1 << 14;

let bound: u64 = 0;
let primeCount = 0;
/** The odd primes up to the root of the bound. n is a multiple of one just when n * inverse <= largestQuotient. */
let primes!: StaticArray<u64>;
let inverses!: StaticArray<u64>;
let largestQuotients!: StaticArray<u64>;
let unfactored!: StaticArray<u64>;
let divisorSums!: StaticArray<u64>;

/** Modulo 2^64, by Newton's method: each round doubles the number of right bits. */
function inverseOf(odd: u64): u64 {
  let inverse = odd;
  for (let round = 0; round < 5; round++) inverse *= 2 - odd * inverse;
  return inverse;
}

export function openAliquot(upTo: f64): void {
  bound = <u64>upTo;
  const root = <i32>sqrt(upTo) + 1;
  const composite = new StaticArray<bool>(root + 1);
  primes = new StaticArray<u64>(root / 2);
  inverses = new StaticArray<u64>(root / 2);
  largestQuotients = new StaticArray<u64>(root / 2);
  unfactored = new StaticArray<u64>(SEGMENT);
  divisorSums = new StaticArray<u64>(SEGMENT);
  for (let odd = 3; odd <= root; odd += 2) {
    if (composite[odd]) continue;
    for (let multiple = 3 * odd; multiple <= root; multiple += 2 * odd) composite[multiple] = true;
    primes[primeCount] = odd;
    inverses[primeCount] = inverseOf(odd);
    largestQuotients[primeCount++] = u64.MAX_VALUE / <u64>odd;
  }
}

/** What `divideOut` left of its number. */
let cofactor: u64 = 0;

/** Takes every power of one prime out of `value`, and returns the sum of the divisors of what it took. */
function divideOut(value: u64, index: i32): u64 {
  let sum: u64 = 1;
  for (cofactor = value; cofactor * inverses[index] <= largestQuotients[index]; cofactor *= inverses[index]) {
    sum = sum * primes[index] + 1;
  }
  return sum;
}

function aliquotSum(value: u64): u64 {
  let rest = value >> ctz(value);
  let sum = ((<u64>2) << ctz(value)) - 1;
  let index = 0;
  for (; index < primeCount && primes[index] * primes[index] <= rest; index++) {
    if (rest * inverses[index] > largestQuotients[index]) continue;
    sum *= divideOut(rest, index);
    rest = cofactor;
  }
  spend(4 + index / 4);
  return (rest > 1 ? sum * (rest + 1) : sum) - value;
}

function sieveSegment(first: u64, size: i32): void {
  for (let place = 0; place < size; place++) {
    const twos = ctz(first + place);
    unfactored[place] = (first + place) >> twos;
    divisorSums[place] = ((<u64>2) << twos) - 1;
  }
  let index = 0;
  for (; index < primeCount && primes[index] * primes[index] < first + size; index++) {
    const prime = primes[index];
    for (let place = <i32>(prime - 1 - ((first - 1) % prime)); place < size; place += <i32>prime) {
      divisorSums[place] *= divideOut(unfactored[place], index);
      unfactored[place] = cofactor;
    }
  }
  for (let place = 0; place < size; place++) {
    if (unfactored[place] > 1) divisorSums[place] *= unfactored[place] + 1;
  }
  spend(2 * size + index);
}

/** Brent's marker catches an orbit that falls into some other cycle. */
function comesBack(start: u64, second: u64): bool {
  let value = second;
  let marker = start;
  for (let steps = 1; value > start && value <= bound && value !== marker; steps++) {
    if ((steps & (steps - 1)) === 0) marker = value;
    value = aliquotSum(value);
  }
  return value === start;
}

/**
 * Picks out the least members, from `from` up to but not including `to`, of the cycles that keep within the bound.
 * Returns the first number that it has not dealt with.
 */
export function findLeastMembers(from: f64, to: f64, budget: f64): f64 {
  clearFound();
  for (let first = <u64>from; first < <u64>to;) {
    const size = <i32>min(min(to - <f64>first, SEGMENT), ceil(budget / 8));
    sieveSegment(first, size);
    for (let place = 0; place < size; place++) {
      const start = first + place;
      if (comesBack(start, divisorSums[place] - start)) addFound(start);
      if (foundIsFull() || nodes >= <i64>budget) return <f64>(start + 1);
    }
    first += size;
  }
  return to;
}
