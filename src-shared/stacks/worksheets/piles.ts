import { range } from '../../arithmetic';
import { pileOfPlace, pilesFromTop } from '../../moves/gathering';
import type { Gather } from '../../moves/move';
import { inverse, orderOf, periodOf } from '../../moves/permutation';
import { permutationOf } from '../../moves/vocabulary';
import { listed } from '../../text/phrases';
import { type Dice, packetOf, type Question, ranksOf, type Topic } from './question';

const deal = (size: number, count: number, gather: Gather = { by: 'leftmost' }) =>
  permutationOf([{ kind: 'piles', count, facing: 'up', gather }], size);

function dealOnce(dice: Dice): Question {
  const [size, piles] = [dice.between(8, 12), dice.between(2, 4)];
  return {
    ask: `Deal these ${size} cards, Ace first, into ${piles} piles. Gather them with the leftmost on top. What is the new order?`,
    shown: [packetOf(size, 'D')],
    lines: 1,
    answer: `${ranksOf(orderOf(deal(size, piles)))}.`,
  };
}

function comeBack(dice: Dice): Question {
  const [size, piles] = dice.oneOf([
    [6, 2],
    [6, 3],
    [8, 2],
    [8, 4],
    [9, 3],
    [10, 2],
    [12, 3],
    [12, 4],
    [16, 2],
  ] as const);
  return {
    ask: `Deal ${size} cards into ${piles} piles and gather them with the leftmost on top, again and again. After how many deals are they first back in order?`,
    lines: 1,
    answer: `After ${periodOf(deal(size, piles))} deals.`,
  };
}

function multiply(dice: Dice): Question[] {
  const [size, piles] = [dice.oneOf([11, 13]), dice.between(3, 5)];
  const gather: Gather = { by: 'peirce', imagined: false };
  const order = orderOf(deal(size, piles, gather));
  const fromTop = Array.from(pilesFromTop({ kind: 'piles', count: piles, facing: 'up', gather }, size));
  const restoring = range(1, size).find((other) => (other * piles) % size === 1)!;
  const ask =
    `Deal these ${size} cards, Ace first, into ${piles} piles. Gather them in the order ${fromTop.join(', ')}, ` +
    `counting the piles from the left, with the first on top. Write the new order, and compare it with the ${piles} times table.`;
  return [
    {
      ask,
      shown: [packetOf(size, 'C')],
      lines: 2,
      answer: `${ranksOf(order)}. It is the ${piles} times table, with ${size} taken off whenever it goes above ${size}.`,
    },
    {
      ask: `That deal multiplies by ${piles}, on a clock of ${size} hours. Multiplying by which number below ${size} would undo it?`,
      lines: 1,
      answer: `${restoring}, because ${piles} × ${restoring} = ${piles * restoring}, which is 1 more than a multiple of ${size}.`,
    },
  ];
}

function followOne(dice: Dice): Question {
  const size = dice.oneOf([15, 21, 27]);
  const places = [dice.between(1, size / 3)];
  for (let round = 0; round < 3; round++) {
    const place = places.at(-1)!;
    const gather: Gather = { by: 'place', pile: pileOfPlace(place, 3), place: 2 };
    places.push(inverse(deal(size, 3, gather)).source[place - 1]! + 1);
  }
  return {
    ask:
      `A chosen card lies at place ${places[0]} in a packet of ${size}. Deal three piles, and gather them with its pile ` +
      'in the middle. Do this three times. At what place is the card after each?',
    lines: 2,
    answer: `At ${listed(places.slice(1))}. It ends in the middle, wherever it starts.`,
  };
}

export const piles: Topic = {
  title: 'Dealing into piles',
  introduction:
    'Hold the packet face down, and deal the cards face up from left to right, one to each pile in turn. To gather, ' +
    'turn each pile face down, so that its first card is on top. Count places from the top.',
  credit: 'After C. S. Peirce, Some Amazing Mazes, and J. D. Gergonne.',
  questions: (dice) => [dealOnce(dice), comeBack(dice), ...multiply(dice), followOne(dice)],
};
