import { mod } from '../arithmetic';

/** The remainder in 1 … modulus, as cards and places are counted: the last stands for zero. */
export function wrapped(value: number, modulus: number): number {
  return mod(value - 1, modulus) + 1;
}

/** In 1 … modulus. The two must share no factor. */
export function reciprocal(value: number, modulus: number): number {
  let [remainder, next, factor, nextFactor] = [modulus, mod(value, modulus), 0, 1];
  while (next !== 0) {
    const times = Math.floor(remainder / next);
    [remainder, next, factor, nextFactor] = [
      next,
      remainder - times * next,
      nextFactor,
      factor - times * nextFactor,
    ];
  }
  return wrapped(factor, modulus);
}

/** `5x + 3`, `x`, `2x − 1`. */
export function linearText(times: number, plus: number): string {
  return `${times === 1 ? '' : times}x${plus === 0 ? '' : ` ${plus < 0 ? '−' : '+'} ${Math.abs(plus)}`}`;
}
