import { colourOf, shortName, valueOf } from '@shared/cards/card';
import { clockSetup } from '@shared/clocks/setup';
import { describe, expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';
import {
  SECOND_TWELVE,
  SIGNED_TWENTY,
  TRUE_CLOCK,
  TWELVE,
  TWENTY,
  WITH_REPEATS,
  anyClock,
  cyclingClock,
  upTo,
} from './examples';

const methodOf = (clock, kind) => clockSetup(clock).methods.find((method) => method.kind === kind);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
const cardsIn = (text) => text.split(': ')[1].slice(0, -1);
/** Piles are listed bottom first, so dropping each on its left-hand neighbour joins them. */
const gathered = (piles) => piles.flat().reverse();

/** Each works from the printed words alone, and returns the cards round the face. */
const PERFORM = {
  steps([hold, first, moves]) {
    const cards = cardsIn(hold).split(' ');
    const pattern = numbersIn(moves);
    const face = [];
    let hour = numbersIn(first)[0];
    cards.forEach((card, dealt) => {
      expect(face[(hour - 1) % cards.length]).toBeUndefined();
      face[(hour - 1) % cards.length] = card;
      hour += pattern[dealt % pattern.length];
    });
    return face;
  },
  swaps([layOut, swaps = '']) {
    const face = cardsIn(layOut).split(' ');
    for (const [, a, b] of swaps.matchAll(/(\d+)↔(\d+)/g))
      [face[a - 1], face[b - 1]] = [face[b - 1], face[a - 1]];
    return face;
  },
  piles([make, , deal]) {
    const packet = gathered([...cardsIn(make).matchAll(/\((.*?)\)/g)].map(([, pile]) => pile.split(' ')));
    const piles = upTo(numbersIn(deal)[0]).map(() => []);
    packet.forEach((card, dealt) => piles[dealt % piles.length].push(card));
    return gathered(piles);
  },
};

function performEveryMethod(clock) {
  const { faces, methods, redIsNegative } = clockSetup(clock);
  const worth = (face) => (redIsNegative && colourOf(face) === 'red' ? -valueOf(face) : valueOf(face));
  for (const method of methods) {
    expect(PERFORM[method.kind](method.instructions)).toEqual(faces.map(shortName));
    const start = method.order ?? method.trueClock;
    if (start) expect(start.map(worth)).toEqual(clock.toSorted((a, b) => a - b));
  }
}

describe('the cards', () => {
  test('are in CHaSeD order where that fits', () => {
    const { faces, chased, counting } = clockSetup(TWELVE);
    expect(faces.join(' ')).toBe('AC 5H 9S 10D 2C 6H 7S JD 3C 4H 8S QD');
    expect(chased).toBe(true);
    expect(counting).toBe('An Ace counts 1, a Jack counts 11 and a Queen counts 12.');
  });

  test('come from one deck for the signed clock, and need number cards above 13', () => {
    expect(clockSetup(SIGNED_TWENTY)).toMatchObject({ numberCards: [], redIsNegative: true });
    expect(clockSetup(SIGNED_TWENTY).counting).toContain('red cards taken away');
    expect(clockSetup(TWENTY).numberCards).toEqual([14, 15, 16, 17, 18, 19, 20]);
  });

  test('add up as the clock does, and use all that one deck can supply', () => {
    const clocks = fc.oneof(anyClock(-15, 15, 64), anyClock(0, 15, 64), anyClock(-2, 2, 20));
    checkProperty(
      fc.property(clocks, (clock) => {
        const { faces, counting, numberCards } = clockSetup(clock);
        const takenAway = counting.includes('red cards taken away');
        expect(faces.map((face) => (takenAway && colourOf(face) === 'red' ? -1 : 1) * valueOf(face))).toEqual(
          clock,
        );
        const cards = faces.filter((face) => typeof face === 'string' && face !== 'JK');
        expect(new Set(cards).size).toBe(cards.length);
        for (const value of new Set(clock)) {
          const inDeck = Math.abs(value) > 13 ? 0 : value === 0 || clock.some((other) => other < 0) ? 2 : 4;
          const copies = (list) => list.filter((other) => other === value).length;
          expect(copies(numberCards)).toBe(Math.max(0, copies(clock) - inDeck));
        }
      }),
    );
  });
});

describe('the methods', () => {
  test('are the published ones', () => {
    expect(methodOf(TWELVE, 'steps').pattern).toEqual([4, 4, 1]);
    expect(methodOf(SECOND_TWELVE, 'steps').pattern).toEqual([4, 4, 7]);
    expect(methodOf(TWENTY, 'steps').pattern).toEqual([5, 5, 5, 1]);
    expect(methodOf(TWELVE, 'swaps').swaps).toEqual([
      [2, 5],
      [3, 9],
      [4, 10],
      [8, 11],
    ]);
    const { piles, dealInto } = methodOf(TWELVE, 'piles');
    expect(piles.map((pile) => pile.join(' '))).toEqual(['AC 2C 3C', '5H 6H 4H', '9S 7S 8S', '10D JD QD']);
    expect(dealInto).toBe(3);
  });

  test('leave out steps and piles when the clock has none', () => {
    expect(clockSetup([3, 1, 4, 7, 5, 2, 6]).methods.map(({ kind }) => kind)).toEqual(['swaps']);
  });

  test('build the known clocks', () => {
    [TWELVE, SECOND_TWELVE, WITH_REPEATS, TWENTY, SIGNED_TWENTY, TRUE_CLOCK].forEach(performEveryMethod);
  });

  test('build any clock', () => {
    const clocks = fc.oneof(anyClock(-20, 20, 64), anyClock(1, 3, 64), anyClock(0, 4, 9));
    checkProperty(fc.property(clocks, performEveryMethod), 150);
  });

  test('include sorted piles for every cycling clock', () => {
    checkProperty(
      fc.property(cyclingClock, ({ clock }) => {
        expect(methodOf(clock, 'piles')).toBeDefined();
        performEveryMethod(clock);
      }),
      50,
    );
  });

  test('find a pattern no longer than the one that laid the clock out, with repeats too', () => {
    const layouts = fc.record({
      pattern: fc.array(fc.integer({ min: 1, max: 11 }), { minLength: 1, maxLength: 4 }),
      values: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 12, maxLength: 12 }),
      start: fc.nat(11),
    });
    checkProperty(
      fc.property(layouts, ({ pattern, values, start }) => {
        const clock = Array(12).fill(undefined);
        values.toSorted().reduce((hour, value, dealt) => {
          clock[hour % 12] = value;
          return hour + pattern[dealt % pattern.length];
        }, start);
        fc.pre(!clock.includes(undefined));
        expect(methodOf(clock, 'steps').pattern.length).toBeLessThanOrEqual(pattern.length);
        performEveryMethod(clock);
      }),
      50,
    );
  });

  test('use as few swaps as a search through all swaps', () => {
    function fewestSwaps(clock) {
      const distances = new Map([[clock.toSorted().join(''), 0]]);
      for (const [order, distance] of distances) {
        if (order === clock.join('')) return distance;
        for (const a of upTo(order.length)) {
          for (const b of upTo(a)) {
            const swapped = [...order].with(a, order[b]).with(b, order[a]).join('');
            if (!distances.has(swapped)) distances.set(swapped, distance + 1);
          }
        }
      }
    }
    checkProperty(
      fc.property(anyClock(1, 4, 9), (clock) => {
        const { swaps, fewest } = methodOf(clock, 'swaps');
        expect([swaps.length, fewest]).toEqual([fewestSwaps(clock), true]);
      }),
      60,
    );
  });
});
