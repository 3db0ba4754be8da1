import { sum } from '../arithmetic';

/** The values round the face, from one o'clock. */
export type Clock = readonly number[];

export const FEWEST_HOURS = 3;
export const MOST_HOURS = 64;

export const MULCAHY_CLOCK: Clock = [1, 5, 9, 10, 2, 6, 7, 11, 3, 4, 8, 12];

/** The places, counted from 0, of the window that starts at `start`. */
export function windowPlaces(hours: number, window: number, start: number): number[] {
  return Array.from({ length: window }, (_, step) => (start + step) % hours);
}

/** The i-th sum starts at the i-th hour. */
export function windowSums(clock: Clock, window: number): number[] {
  return clock.map((_, start) =>
    sum(windowPlaces(clock.length, window, start).map((place) => clock[place]!)),
  );
}
