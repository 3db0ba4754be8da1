import { clockForces } from '@shared/clocks/force';
import { expect, test } from 'vitest';
import { checkProperty, fc } from '../../support/property.mjs';
import { SIGNED_TWENTY, TRUE_CLOCK, TWELVE, TWENTY, anyClock, upTo } from './examples';

/** With a window of one, a clock is just its list of totals. */
const forcesFor = (totals) => clockForces(totals, 1);

function readFromBook(words, opened) {
  const [left, right] = opened % 2 === 0 ? [opened, opened + 1] : [opened - 1, opened];
  expect(words).toContain(`opened at page ${opened}.`);
  expect(opened).toBeGreaterThan(0);
  if (words.includes('facing page')) return opened === left ? right : left;
  if (words.includes('Turn the page')) return opened === right ? right + 1 : NaN;
  if (words.includes('Turn back')) return opened === left ? left - 1 : NaN;
  return opened;
}

function takeFromPacket(words, count, size) {
  const hand = upTo(size).map((at) => at + 1);
  if (words.includes('face up')) hand.reverse();
  expect(words).toMatch(count === 0 ? 'nothing to deal' : new RegExp(`ave ${count} cards? dealt`));
  expect(count).toBeLessThanOrEqual(size);
  const dealt = hand.splice(0, count);
  return words.includes('last card dealt') ? dealt.at(-1) : hand[0];
}

/** Follows the printed words of each out with a real packet or book. */
function performEveryOut({ outs, card, page }) {
  for (const { total, instruction } of outs) {
    const count = instruction.startsWith('Drop the minus sign') ? -total : total;
    if (instruction.includes('book')) expect(readFromBook(instruction, count)).toBe(page);
    else expect(takeFromPacket(instruction, count, card.packet)).toBe(card.place);
  }
}

test("Mulcahy's clock forces card 26 of 52, page 26, or a mixture", () => {
  const { totals, forces, summary } = clockForces(TWELVE, 4);
  expect(totals).toEqual([25, 26, 27]);
  expect(summary).toBe('Predict the 26th card of a full deck of 52.');
  expect(forces.map(({ kind }) => kind)).toEqual(['cards', 'book', 'mixed']);
  expect(forces[0].outs.map(({ way }) => way)).toEqual(['nextCard', 'lastDealt', 'lastDealtFromFace']);
  expect(forces[1].page).toBe(26);
  expect(forces[1].outs.map(({ way }) => way)).toEqual(['turnOn', 'thatPage', 'facingPage']);
  forces.forEach(performEveryOut);
});

test('four totals need a packet cut to size', () => {
  expect(clockForces(SIGNED_TWENTY, 5).forces[0].card).toEqual({ place: 17, packet: 35 });
  const [best] = clockForces(TWENTY, 5).forces;
  expect(best.card).toEqual({ place: 52, packet: 105 });
  expect(best.summary).toContain('2 decks and 1 more card');
});

test('a book comes before several decks', () => {
  expect(forcesFor([89, 90, 91]).forces.map(({ kind }) => kind)).toEqual(['book', 'cards', 'mixed']);
});

test('cards and a book together cover seven totals', () => {
  const { forces } = forcesFor([20, 21, 22, 23, 24, 25, 26]);
  expect(forces.map(({ kind }) => kind)).toEqual(['mixed']);
  performEveryOut(forces[0]);
});

test('totals of zero and below have outs', () => {
  const [best] = forcesFor([-1, 0, 1, 2]).forces;
  expect(best.outs.map(({ total }) => total)).toEqual([-1, 0, 1, 2]);
  performEveryOut(best);
});

test('says which totals are left over', () => {
  const { forces, summary } = clockForces(TRUE_CLOCK, 4);
  expect(forces).toEqual([]);
  expect(summary).toBe(
    'No outs cover all 9 totals. The nearest force covers 3, and leaves 10, 14, 22, 30, 38 and 42.',
  );
  expect(forcesFor([2000, 2001, 2002])).toMatchObject({
    forces: [],
    summary: expect.stringContaining('too large'),
  });
});

test('every out of any clock reaches the prediction', () => {
  const totals = fc.oneof(
    anyClock(-4, 4, 8),
    anyClock(48, 56, 8),
    anyClock(-300, 1100, 5),
    anyClock(0, 60, 64),
  );
  checkProperty(
    fc.property(totals, (sums) => {
      const { totals, forces, nearest } = forcesFor(sums);
      expect(forces.flatMap(({ leftOver }) => leftOver)).toEqual([]);
      for (const force of nearest ? [nearest] : forces) {
        performEveryOut(force);
        expect([...force.outs.map(({ total }) => total), ...force.leftOver].sort((a, b) => a - b)).toEqual(
          totals,
        );
      }
    }),
    200,
  );
});

test('serves as many windows as any place, packet and page can', () => {
  function mostServed(sums) {
    let most = 0;
    const numbers = upTo(26).map((at) => at + 1);
    for (const place of numbers) {
      for (const fromFace of numbers) {
        for (const page of numbers) {
          const reached = [place - 1, place, fromFace - 1, fromFace, page - 1, page, page + 1];
          most = Math.max(most, sums.filter((total) => reached.includes(total)).length);
        }
      }
    }
    return most;
  }
  checkProperty(
    fc.property(anyClock(1, 25, 30), (sums) => {
      const { forces, nearest = forces[0] } = forcesFor(sums);
      expect(sums.filter((total) => !nearest.leftOver.includes(total))).toHaveLength(mostServed(sums));
    }),
    30,
  );
});
