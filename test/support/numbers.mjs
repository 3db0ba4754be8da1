/** Plain and slow versions of the number rules, which share nothing with the product. */

const digitsIn = (value, base, width = 0) =>
  [...value.toString(base).padStart(width, '0')].map((digit) => parseInt(digit, 36));

export const digitSumOf = (values) => (value) =>
  digitsIn(value, values.length).reduce((total, digit) => total + values[digit], 0);

export const kaprekarOf = (base, width) => (value) => {
  const sorted = [...value.toString(base).padStart(width, '0')].sort();
  return parseInt(sorted.toReversed().join(''), base) - parseInt(sorted.join(''), base);
};

/** The cycle that `start` reaches, from its least member, and the steps to it. */
export function fateOf(step, start) {
  const seen = [];
  let value = start;
  for (; !seen.includes(value); value = step(value)) seen.push(value);
  const cycle = seen.slice(seen.indexOf(value));
  const least = cycle.indexOf(Math.min(...cycle));
  return {
    members: [...cycle.slice(least), ...cycle.slice(0, least)].map(String),
    steps: seen.indexOf(value),
  };
}

/** The cycles that the starts reach, in the shape that the product gives them. */
export function cyclesFrom(step, starts) {
  const cycles = new Map();
  for (const start of starts) {
    const { members, steps } = fateOf(step, start);
    if (!cycles.has(members[0])) cycles.set(members[0], { members, basin: 0, histogram: [] });
    const cycle = cycles.get(members[0]);
    cycle.basin++;
    cycle.histogram[steps] = (cycle.histogram[steps] ?? 0) + 1;
  }
  return [...cycles.values()]
    .sort((a, b) => a.members[0] - b.members[0])
    .map(({ members, basin, histogram }) => ({
      members,
      basin: String(basin),
      histogram: Array.from(histogram, (count = 0) => String(count)),
    }));
}

export function plainCollatzSteps(start) {
  let steps = 0;
  for (let value = BigInt(start); value !== 1n; steps++)
    value = value % 2n === 0n ? value / 2n : 3n * value + 1n;
  return steps;
}

/** The aliquot sum of every number up to `last`. */
export function aliquotSums(last) {
  const sums = new Uint32Array(last + 1);
  for (let divisor = 1; 2 * divisor <= last; divisor++) {
    for (let multiple = 2 * divisor; multiple <= last; multiple += divisor) sums[multiple] += divisor;
  }
  return sums;
}

/** Lists every multiset of digits, keeping its sum of powers as it goes. */
export function plainNarcissistic(length, base = 10) {
  const powers = Array.from({ length: base }, (_, digit) => BigInt(digit) ** BigInt(length));
  const counts = Array(base).fill(0);
  const found = [];
  function check(sum) {
    const text = sum.toString(base);
    if (text.length !== length || sum === 0n) return;
    const left = counts.slice();
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(at);
      if (--left[code < 97 ? code - 48 : code - 87] < 0) return;
    }
    found.push(sum);
  }
  function choose(digit, left, sum) {
    if (digit === 0) {
      counts[0] = left;
      return check(sum);
    }
    for (let count = 0; count <= left; count++, sum += powers[digit]) {
      counts[digit] = count;
      choose(digit - 1, left - count, sum);
    }
  }
  choose(base - 1, length, 0n);
  return found.sort((a, b) => (a < b ? -1 : 1)).map(String);
}
