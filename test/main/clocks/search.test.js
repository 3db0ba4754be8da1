import { STRATEGY } from '@main/clocks/explorer';
import { describe, expect, test } from 'vitest';
import { bruteForce, clockQuery, queriesLike, smallQueries, sumRange } from '../../support/clocks.mjs';
import { checkProperty, fc } from '../../support/property.mjs';
import { exhaust } from './exhaust.js';

const RUNS = Number(process.env.DECKWRIGHT_RUNS ?? 1);

const conditions = fc.record({
  budget: fc.constantFrom(1, 200, 2 ** 22),
  memoryBytes: fc.constantFrom(0, 1000, 10_000, 2 ** 20),
  splits: fc.integer({ min: 0, max: 4 }),
});

function checkAgainstBruteForce(queries, runs) {
  let withClocks = 0;
  const property = fc.property(queries, conditions, (query, how) => {
    const clocks = bruteForce(query);
    withClocks += Number(clocks.length > 0);
    expect(exhaust(query, 'find', how).hits.join(' ')).toBe(clocks.join(' '));
    expect(exhaust(query, 'count', how).count).toBe(BigInt(clocks.length));
  });
  checkProperty(property, runs * RUNS);
  expect(withClocks).toBeGreaterThan(runs / 5);
}

describe('against brute force', () => {
  test('small rings under every rule', () => checkAgainstBruteForce(smallQueries, 500));

  test('more values than a set of 64 can hold', () => {
    const wide = fc
      .integer({ min: 60, max: 70 })
      .chain((valueCount) =>
        fc.constantFrom(1, 2).chain((copies) => queriesLike({ hours: 3, window: 2, valueCount, copies })),
      );
    checkAgainstBruteForce(
      wide.filter(({ sums }) => ['range', 'list', 'square'].includes(sums.kind)),
      15,
    );
  });

  test('rings that are long enough for the halves to merge and look ahead', () => {
    const longer = fc
      .record({ hours: fc.integer({ min: 10, max: 13 }), window: fc.integer({ min: 2, max: 4 }) })
      .chain((shape) => queriesLike({ ...shape, valueCount: shape.hours, copies: 1 }))
      .filter(({ sums }) =>
        sums.kind === 'range' ? sums.most - sums.least < 6 : sums.kind === 'list' && sums.sums.length < 8,
      );
    checkAgainstBruteForce(longer, 40);
  });

  test('cycling clocks, also on rings of several cycles', () => {
    const shapes = fc.constantFrom(
      ...[4, 6, 8].map((hours) => ({ hours, window: 2, valueCount: 5 })),
      ...[6, 12, 18].map((hours) => ({ hours, window: 3, valueCount: 6 })),
      ...[12, 24].map((hours) => ({ hours, window: 4, valueCount: 5 })),
    );
    const cycling = fc
      .tuple(shapes, fc.constantFrom(1, 2, 3, 4, 6, 'any', 'any'))
      .chain(([shape, copies]) => queriesLike({ ...shape, copies, cycling: true }));
    checkAgainstBruteForce(cycling, 150);
  });

  test.each([
    [8, 2],
    [8, 3],
    [9, 4],
    [8, 5],
  ])('distinct sums of %i hours in windows of %i', (hours, window) => {
    const middle = (window * (hours + 1)) / 2;
    for (const sums of [{ kind: 'any' }, sumRange(Math.floor(middle) - 5, Math.floor(middle) + 6)]) {
      const pinned = clockQuery(hours, window, { distinctSums: true, sums, pins: [{ hour: 1, value: 1 }] });
      expect(exhaust({ ...pinned, pins: [] }, 'count').count).toBe(BigInt(bruteForce(pinned).length));
    }
  });
});

test('columns and arcs agree wherever the window divides the hours', () => {
  const shapes = fc.constantFrom([9, 3], [12, 3], [15, 3], [12, 4], [16, 4], [15, 5], [18, 6]);
  const slack = fc.integer({ min: 0, max: 2 });
  let withClocks = 0;
  const property = fc.property(
    shapes,
    slack,
    slack,
    conditions,
    ([hours, window], down, up, { budget, splits }) => {
      const average = (window * (hours + 1)) / 2;
      const query = clockQuery(hours, window, {
        sums: sumRange(Math.floor(average) - down, Math.floor(average) + up + 1),
      });
      const { count } = exhaust(query, 'count', { from: [STRATEGY.arcs] });
      withClocks += Number(count > 0n);
      if (down > 0)
        expect(exhaust(query, 'count', { from: [STRATEGY.columns], budget, splits }).count).toBe(count);
    },
  );
  checkProperty(property, 30 * RUNS);
  expect(withClocks).toBeGreaterThan(10);
});
