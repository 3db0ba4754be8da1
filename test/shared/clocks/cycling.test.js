import { isCycling, polygons } from '@shared/clocks/cycling';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';
import { TRUE_CLOCK, TWELVE, cyclingClock, upTo } from './examples';

function orderings(values) {
  if (values.length === 0) return [[]];
  return values.flatMap((first) =>
    orderings(values.filter((v) => v !== first)).map((rest) => [first, ...rest]),
  );
}

test("Mulcahy's clock splits into four triangles of consecutive values", () => {
  const corners = polygons(TWELVE, 4).map((places) => places.map((place) => TWELVE[place]));
  expect(corners).toEqual([
    [1, 2, 3],
    [5, 6, 4],
    [9, 7, 8],
    [10, 11, 12],
  ]);
});

test('one ring of 1 to 6 cycles, in its twelve rotations and reflections', () => {
  expect(orderings([1, 2, 3, 4, 5, 6]).filter((clock) => isCycling(clock, 3))).toHaveLength(12);
});

test('sums that repeat but are not consecutive do not cycle', () => {
  expect(
    isCycling(
      TWELVE.map((value) => 2 * value),
      4,
    ),
  ).toBe(false);
  expect(polygons(TRUE_CLOCK, 4)).toEqual([]);
});

test('every clock of the closed form cycles and splits into runs, until one value changes', () => {
  checkProperty(
    fc.property(cyclingClock, ({ clock, window }) => {
      const found = polygons(clock, window);
      expect(found.flat().sort((a, b) => a - b)).toEqual(upTo(clock.length));
      for (const places of found) {
        const run = places.map((place) => clock[place]).sort((a, b) => a - b);
        expect(run).toEqual(upTo(window - 1).map((step) => run[0] + step));
      }
      expect(isCycling(clock.with(0, clock[0] + 1), window)).toBe(false);
    }),
  );
});
