import { orderOf, periodOf } from '@shared/moves/permutation';
import { readMoves } from '@shared/moves/readMoves';
import { stagesOf } from '@shared/moves/stages';
import { permutationOf } from '@shared/moves/vocabulary';
import { placingFaros } from '@shared/piles/elmsley';
import { gatherPlans, gergonneMoves, possiblePlaces } from '@shared/piles/gergonne';
import { headRules } from '@shared/piles/headRule';
import { cardPath } from '@shared/piles/path';
import { describe, expect, test } from 'vitest';
import { faceDownPiles, faro, gatherInPlace, upTo } from '../../support/cardTable.mjs';
import { checkProperty, fc } from '../../support/property.mjs';

const shuffle = (text, cards) => permutationOf(readMoves(text), cards);

test.each([
  ['faro out', 52, 8n],
  ['faro in', 52, 52n],
  ['monge', 52, 12n],
  ['faro out', 54, 52n],
  ['faro in', 54, 20n],
])('%s restores %i cards after %i', (text, cards, period) => {
  expect(periodOf(shuffle(text, cards))).toBe(period);
});

describe('a rule for the head', () => {
  function doSum(words, place) {
    return words.split(/ and |, then /).reduce((value, step) => {
      const number = Number(/-?\d+/.exec(step));
      if (step === 'no change') return value;
      if (/^double/.test(step)) return 2 * value;
      if (/^halve/.test(step)) return value / 2;
      if (/^multiply/.test(step)) return value * number;
      if (/^add/.test(step)) return value + number;
      return /^take off/.test(step) ? value - number : number - value;
    }, place);
  }

  /** Obeys the sentence as a performer would. */
  function obey(rule, cards) {
    if (rule.startsWith('Every card')) return upTo(cards);
    const stepping = /^Start at (\d+) .*after it, ([a-z ]+\d+)(?:; (over|under) (\d+), ([a-z ]+\d+))?\./.exec(
      rule,
    );
    if (stepping) {
      const [, start, change, side, limit, round] = stepping;
      const answers = [Number(start)];
      while (answers.length < cards) {
        const next = doSum(change, answers.at(-1));
        answers.push((side === 'over' ? next > limit : side && next < limit) ? doSum(round, next) : next);
      }
      return rule.endsWith('The bottom card stays.') ? answers.with(-1, cards) : answers;
    }
    const cases = [...rule.matchAll(/(Odd|Even|Places? (\d+)(?: to (\d+))?)[a-z ]*: ([^.]+)\./g)];
    return upTo(cards).map((place) => {
      const applies = ([, kind, first, last = first]) =>
        first ? place >= first && place <= last : (place % 2 === 1) === (kind === 'Odd');
      return doSum(cases.find(applies)[4], place);
    });
  }

  test('is the known one after four out faros', () => {
    const rules = headRules(shuffle('repeat 4; faro out; end', 52));
    for (const rule of [rules.goesTo, rules.cameFrom]) expect(rule).toContain('add 16; over 52, take off 51');
  });

  test('is found both ways for the classic shuffles, and not for a muddle', () => {
    for (const text of [
      'faro in',
      'faro out',
      'reverse faro out',
      'monge',
      'milk',
      'coat 9',
      'reverse 7',
      'cut 5',
    ])
      for (const cards of [21, 52])
        expect(Object.values(headRules(shuffle(text, cards))), text).not.toContain(undefined);
    expect(headRules(shuffle('monge; cut 5; faro in; coat 9; milk', 52))).toEqual({});
  });

  test('gives the right place for every card, when it is obeyed to the letter', () => {
    const move = fc.constantFrom(
      'faro in',
      'faro out',
      'reverse faro in',
      'monge',
      'milk',
      'coat 3',
      'reverse',
      'reverse 3',
      'cut 2',
      'faro in cutting 2',
      'deal 3 piles face up; gather leftmost on top',
    );
    checkProperty(
      fc.property(
        fc.integer({ min: 3, max: 54 }),
        fc.array(move, { minLength: 1, maxLength: 3 }),
        (cards, moves) => {
          const permutation = shuffle(moves.join(';'), cards);
          const order = [...orderOf(permutation)];
          const { goesTo, cameFrom } = headRules(permutation);
          if (cameFrom) expect(obey(cameFrom, cards), cameFrom).toEqual(order);
          if (goesTo)
            expect(obey(goesTo, cards), goesTo).toEqual(upTo(cards).map((card) => order.indexOf(card) + 1));
        },
      ),
      1500,
    );
  });
});

test('a card’s path runs until it is home, or leaves', () => {
  const path = (text, cards, start) => cardPath(stagesOf(readMoves(text), cards), cards, start);
  expect(path('faro out', 52, 2)).toMatchObject({ places: [2, 3, 5, 9, 17, 33, 14, 27, 2], ending: 'home' });
  expect(path('cut 1; discard 2', 9, 3)).toMatchObject({ places: [3, 2], ending: 'left' });
  expect(path('cut 1', 500, 1).ending).toBe('unfinished');
});

describe('Elmsley’s placement', () => {
  const ways = (cards, from, to) => placingFaros({ cards, from, to }).map(({ way }) => way);

  test('follows the binary digits from the top', () => {
    expect(ways(52, 1, 15)).toEqual(['in', 'in', 'in', 'out']);
    for (const cards of [13, 52, 53])
      for (const to of upTo(cards).slice(1))
        expect(
          ways(cards, 1, to)
            .map((way) => Number(way === 'in'))
            .join(''),
        ).toBe((to - 1).toString(2));
  });

  test('carries any card to any place', () => {
    for (const cards of upTo(14))
      for (const from of upTo(cards))
        for (const to of upTo(cards))
          expect(ways(cards, from, to).reduce((packet, way) => faro(packet, way), upTo(cards))[to - 1]).toBe(
            from,
          );
  });
});

describe('Gergonne’s trick', () => {
  function byHand({ cards, piles, facing, gathers }, chosen) {
    const packet = gathers.reduce((held, place) => {
      const dealt = faceDownPiles(held, piles, facing);
      return gatherInPlace(dealt, dealt.findIndex((pile) => pile.includes(chosen)) + 1, place);
    }, upTo(cards));
    return packet.indexOf(chosen) + 1;
  }
  const endsByHand = (trick) =>
    [...new Set(upTo(trick.cards).map((chosen) => byHand(trick, chosen)))].sort((a, b) => a - b);

  test.each([
    [21, 3, 3, [11]],
    [21, 3, 2, [10, 11, 12]],
    [25, 5, 2, [13]],
    [27, 3, 3, [14]],
    [33, 3, 3, [16, 17, 18]],
    [33, 3, 4, [17]],
  ])('%i cards, %i piles, %i rounds', (cards, piles, rounds, places) => {
    const gathers = new Array(rounds).fill((piles + 1) / 2);
    expect(possiblePlaces({ cards, piles, facing: 'up', gathers }).at(-1)).toEqual(places);
  });

  test('finds the ends and every plan that the hands find, with uneven piles too', () => {
    const deals = fc.record({
      cards: fc.integer({ min: 4, max: 28 }),
      piles: fc.integer({ min: 2, max: 4 }),
      facing: fc.constantFrom('up', 'down'),
    });
    checkProperty(
      fc.property(deals, fc.integer({ min: 1, max: 3 }), (deal, rounds) => {
        const everyPlan = upTo(rounds).reduce(
          (plans) => plans.flatMap((plan) => upTo(deal.piles).map((place) => [...plan, place])),
          [[]],
        );
        const certain = new Set();
        for (const gathers of everyPlan) {
          const ends = endsByHand({ ...deal, gathers });
          expect(possiblePlaces({ ...deal, gathers }).at(-1)).toEqual(ends);
          if (ends.length === 1) certain.add(ends[0]);
        }
        const plans = gatherPlans(deal, rounds);
        expect(new Set(plans.keys())).toEqual(certain);
        for (const [place, gathers] of plans) {
          expect(endsByHand({ ...deal, gathers })).toEqual([place]);
          expect(permutationOf(gergonneMoves({ ...deal, gathers }, 3), deal.cards).source[place - 1]).toBe(2);
        }
      }),
      40,
    );
    expect(gatherPlans({ cards: 27, piles: 3, facing: 'up' }, 3).size).toBe(27);
  });
});
