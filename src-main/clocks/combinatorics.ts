/** `count` × (`count` − 1) × …, to `factors` factors. */
export function fallingFactorial(count: number, factors: number): bigint {
  let product = 1n;
  for (let factor = 0; factor < factors; factor++) product *= BigInt(count - factor);
  return product;
}

export function factorial(count: number): bigint {
  return fallingFactorial(count, count);
}

export function total(counts: readonly bigint[]): bigint {
  return counts.reduce((sum, count) => sum + count, 0n);
}
