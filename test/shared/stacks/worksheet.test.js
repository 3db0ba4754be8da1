import { range, sum } from '@shared/arithmetic';
import { WORKSHEET_TOPICS } from '@shared/stacks/names';
import { worksheetOf } from '@shared/stacks/worksheet';
import { expect, test } from 'vitest';

// Each answer is checked by reading the question as a pupil would, and doing it plainly.

const SEEDS = range(1, 40);
const COURT = { A: 1, J: 11, Q: 12, K: 13 };
const numbers = (text) => text.match(/\b(\d+|[AJQK])\b/g).map((word) => COURT[word] ?? Number(word));
const firstSentence = ({ answer }) => numbers(answer.split('.')[0]);
const totals = (ring, window) =>
  ring.map((_, start) => sum(range(1, window).map((step) => ring[(start + step - 1) % ring.length])));

function boxes({ shown: [{ marks }] }) {
  const texts = marks.filter(({ align }) => align === 'centre');
  const [heads, cells] = [true, undefined].map((wanted) =>
    texts.filter(({ bold }) => bold === wanted).map(({ text }) => text),
  );
  return { heads, cells };
}

function dealt(packet, pattern) {
  const [hand, table] = [[...packet], []];
  for (let move = 0; hand.length > 0; move++)
    (pattern[move % pattern.length] === 'U' ? hand : table).push(hand.shift());
  return table;
}

const gathered = (packet, order) =>
  order.flatMap((pile) => packet.filter((_, at) => at % order.length === pile - 1));

test.each(WORKSHEET_TOPICS)('%s: a seed always gives one worksheet, which holds no answer', (topic) => {
  expect(worksheetOf(topic, 7)).toEqual(worksheetOf(topic, 7));
  expect(
    new Set(SEEDS.map((seed) => JSON.stringify(worksheetOf(topic, seed).questions))).size,
  ).toBeGreaterThan(35);
  const { questions, sheet, key } = worksheetOf(topic, 7);
  for (const { answer } of questions) {
    expect(JSON.stringify(key)).toContain(answer);
    expect(JSON.stringify(sheet)).not.toContain(answer);
  }
});

test('the answers on clocks', () => {
  for (const seed of SEEDS) {
    const [round, gaps, swap, make, mean] = worksheetOf('clocks', seed).questions;
    const ring = round.shown[0].columns.flat()[0].faces.map((card) => numbers(card.slice(0, -1))[0]);
    expect(firstSentence(round)).toEqual(totals(ring, 4));

    const missing = firstSentence(gaps).filter((_, at) => at % 2 === 1);
    const filled = boxes(gaps).cells.map((cell) => Number(cell) || missing.shift());
    expect(totals(filled, 4)).toEqual(Array(4).fill(numbers(gaps.ask).slice(1)).flat());

    const [one, other] = numbers(swap.ask).slice(6);
    const swapped = numbers(swap.ask)
      .slice(0, 6)
      .map((card) => (card === one ? other : card === other ? one : card));
    expect(firstSentence(swap)).toEqual([Math.min(...totals(swapped, 3)), Math.max(...totals(swapped, 3))]);

    const [least, most, ...wanted] = numbers(make.ask);
    expect(firstSentence(make).toSorted((a, b) => a - b)).toEqual(range(least, most));
    expect(new Set(totals(firstSentence(make), 3))).toEqual(new Set(wanted));

    const [, hours, window] = numbers(mean.ask);
    expect(firstSentence(mean)).toEqual([sum(totals(range(1, hours), window)) / hours]);
  }
});

test('the answers on dealing', () => {
  const patternOf = ({ ask }) => /pattern ([UD]+)/.exec(ask)[1];
  for (const seed of SEEDS) {
    const [first, second, table, rule, stack, spell] = worksheetOf('dealing', seed).questions;
    for (const deal of [first, second])
      expect(firstSentence(deal)).toEqual(dealt(range(1, numbers(deal.ask)[0]), patternOf(deal)));
    expect(firstSentence(table)).toEqual(
      boxes(table).heads.map((size) => dealt(range(1, Number(size)), 'UD').at(-1)),
    );
    expect(firstSentence(rule)).toEqual([dealt(range(1, numbers(rule.ask)[0]), 'UD').at(-1)]);
    expect(dealt(firstSentence(stack), patternOf(stack))).toEqual(range(1, numbers(stack.ask)[0]));
    const spelled = 'one two three four five six seven eight '.replace(/\w/g, 'U').replaceAll(' ', 'D');
    expect(dealt(firstSentence(spell), spelled)).toEqual(range(1, numbers(spell.ask).at(-1)));
  }
});

test('the answers on piles', () => {
  for (const seed of SEEDS) {
    const [once, back, multiply, undo, follow] = worksheetOf('piles', seed).questions;
    expect(firstSentence(once)).toEqual(
      gathered(range(1, numbers(once.ask)[0]), range(1, numbers(once.ask)[1])),
    );

    const [size, piles] = numbers(back.ask);
    let [packet, deals] = [range(1, size), 0];
    do [packet, deals] = [gathered(packet, range(1, piles)), deals + 1];
    while (packet.some((card, at) => card !== at + 1));
    expect(firstSentence(back)).toEqual([deals]);

    const [cards, times, ...pickup] = numbers(multiply.ask);
    expect(firstSentence(multiply)).toEqual(gathered(range(1, cards), pickup.slice(0, -1)));
    expect(firstSentence(multiply)).toEqual(range(1, cards).map((place) => (place * times) % cards || cards));
    expect((firstSentence(undo)[0] * times) % cards).toBe(1);

    const [, chosen, all] = numbers(follow.ask);
    packet = range(1, all);
    const places = range(1, 3).map(() => {
      packet = gathered(
        packet,
        [
          [2, 1, 3],
          [1, 2, 3],
          [1, 3, 2],
        ][packet.indexOf(chosen) % 3],
      );
      return packet.indexOf(chosen) + 1;
    });
    expect(firstSentence(follow)).toEqual(places);
    expect(places[2]).toBe((all + 1) / 2);
  }
});
