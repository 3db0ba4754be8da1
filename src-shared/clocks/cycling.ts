import { gcd, range } from '../arithmetic';
import { windowSums, type Clock } from './clock';

/** Whether the sums run through `window` − 1 consecutive values in one fixed order, all the way round. */
export function isCycling(clock: Clock, window: number): boolean {
  const sums = windowSums(clock, window);
  const period = window - 1;
  const round = sums.slice(0, period);
  return (
    new Set(round).size === period &&
    Math.max(...round) - Math.min(...round) === period - 1 &&
    sums.every((total, start) => total === sums[(start + period) % sums.length])
  );
}

/**
 * The regular polygons of consecutive values that a cycling clock splits into, lowest values first.
 * Each lists its places, counted from 0, clockwise. Empty for a clock that does not cycle.
 */
export function polygons(clock: Clock, window: number): number[][] {
  if (!isCycling(clock, window)) return [];
  // Values a window apart differ as neighbouring sums do, so they too run through consecutive values.
  const stride = gcd(clock.length, window);
  const lowest = (places: number[]) => Math.min(...places.map((place) => clock[place]!));
  return range(0, stride - 1)
    .map((first) => range(0, clock.length / stride - 1).map((corner) => first + corner * stride))
    .sort((a, b) => lowest(a) - lowest(b));
}
