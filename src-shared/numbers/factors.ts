export type Factors = readonly (readonly [prime: bigint, exponent: number])[];

/** No composite number below 3.3 × 10^24 passes Miller's test to all of these (Sorenson and Webster, 2017). */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const LARGEST_TRIAL = 1000n;
const STEPS_A_GCD = 64;

function powerMod(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (let square = base, rest = exponent; rest > 0n; rest >>= 1n, square = (square * square) % modulus) {
    if (rest & 1n) result = (result * square) % modulus;
  }
  return result;
}

/** For a number with no factor up to LARGEST_TRIAL. */
function isPrime(value: bigint): boolean {
  if (value < LARGEST_TRIAL ** 2n) return true;
  return WITNESSES.every((witness) => {
    let exponent = value - 1n;
    let power = powerMod(witness, exponent, value);
    if (power !== 1n) return false;
    while (power === 1n && exponent % 2n === 0n) power = powerMod(witness, (exponent /= 2n), value);
    return power === 1n || power === value - 1n;
  });
}

function commonFactor(a: bigint, b: bigint): bigint {
  return b === 0n ? (a < 0n ? -a : a) : commonFactor(b, a % b);
}

/** Pollard's rho. A batch that catches every factor at once is tried again a step at a time. */
function someFactor(composite: bigint, shift = 1n, batch = STEPS_A_GCD): bigint {
  const next = (value: bigint) => (value * value + shift) % composite;
  let [slow, fast, factor] = [2n, 2n, 1n];
  while (factor === 1n) {
    let product = 1n;
    for (let step = 0; step < batch; step++) {
      slow = next(slow);
      fast = next(next(fast));
      product = (product * (slow - fast)) % composite;
    }
    factor = commonFactor(composite, product);
  }
  return factor === composite ? someFactor(composite, shift + 1n, 1) : factor;
}

function largePrimesOf(value: bigint): bigint[] {
  if (isPrime(value)) return [value];
  const factor = someFactor(value);
  return [...largePrimesOf(factor), ...largePrimesOf(value / factor)];
}

export function byValue(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** For numbers from 1 to LARGEST_FACTORED. */
export function factorsOf(value: bigint): Factors {
  const primes: bigint[] = [];
  let rest = value;
  for (let trial = 2n; trial <= LARGEST_TRIAL && trial * trial <= rest; trial++) {
    for (; rest % trial === 0n; rest /= trial) primes.push(trial);
  }
  if (rest > 1n) primes.push(...largePrimesOf(rest).sort(byValue));
  return [...new Set(primes)].map((prime) => [prime, primes.filter((other) => other === prime).length]);
}

export function divisorSum(factors: Factors): bigint {
  return factors.reduce(
    (sum, [prime, exponent]) => (sum * (prime ** BigInt(exponent + 1) - 1n)) / (prime - 1n),
    1n,
  );
}

export function divisorsOf(factors: Factors): bigint[] {
  let divisors = [1n];
  for (const [prime, exponent] of factors) {
    const powers = Array.from({ length: exponent + 1 }, (_, power) => prime ** BigInt(power));
    divisors = divisors.flatMap((divisor) => powers.map((power) => divisor * power));
  }
  return divisors.sort(byValue);
}
