import { fc } from '../../support/property.mjs';

const values = (text) => text.split(' ').map(Number);

export const TWELVE = values('1 5 9 10 2 6 7 11 3 4 8 12');
export const SECOND_TWELVE = values('1 11 9 4 2 12 7 5 3 10 8 6');
export const WITH_REPEATS = values('1 7 8 9 3 6 7 11 2 5 9 10');
export const TWENTY = values('1 6 11 16 17 2 7 12 13 18 3 8 9 14 19 4 5 10 15 20');
export const SIGNED_TWENTY = values('-6 -1 4 9 10 -5 0 5 6 11 -4 1 2 7 12 -3 -2 3 8 13');
export const TRUE_CLOCK = values('1 2 3 4 5 6 7 8 9 10 11 12');

export const upTo = (count) => Array.from({ length: count }, (_, at) => at);

export function anyClock(least, most, mostHours) {
  return fc.array(fc.integer({ min: least, max: most }), { minLength: 3, maxLength: mostHours, size: 'max' });
}

/** From the closed form: a base for each place in the window, plus an ordering of 0 … window − 2. */
export const cyclingClock = fc.integer({ min: 3, max: 8 }).chain((window) =>
  fc
    .tuple(
      fc.array(fc.integer({ min: -13, max: 13 }), { minLength: window, maxLength: window }),
      fc.shuffledSubarray(upTo(window - 1), { minLength: window - 1 }),
    )
    .map(([base, offset]) => ({
      window,
      clock: upTo(window * (window - 1)).map((at) => base[at % window] + offset[at % (window - 1)]),
    })),
);
