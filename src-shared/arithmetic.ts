/** The remainder in 0 … modulus − 1, for negative values too. */
export function mod(value: number, modulus: number): number {
  return ((value % modulus) + modulus) % modulus;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `first`, `first + 1` … `last`; empty when `last` is below `first`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step);
}
