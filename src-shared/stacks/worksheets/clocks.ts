import { range, sum } from '../../arithmetic';
import { type Clock, windowSums } from '../../clocks/clock';
import { listed } from '../../text/phrases';
import { boxes, type Dice, type Question, suited, type Topic } from './question';

/** A clock of 1 … K(K − 1) whose sums of K neighbours take K − 1 consecutive values. */
function cyclingClock(dice: Dice, window: number): Clock {
  const bases = dice.shuffled(range(0, window - 1).map((step) => 1 + step * (window - 1)));
  const offsets = dice.shuffled(range(0, window - 2));
  return range(0, window * (window - 1) - 1).map(
    (hour) => bases[hour % window]! + offsets[hour % (window - 1)]!,
  );
}

function addRound(dice: Dice): Question {
  const clock = cyclingClock(dice, 4);
  const hours = range(1, 12);
  return {
    ask: 'Add four neighbours, going clockwise from each hour of this clock. What do you notice?',
    shown: [
      {
        kind: 'columns',
        columns: [[], [{ kind: 'ring', faces: suited(clock, 'S'), outer: hours.map(String) }], []],
      },
      boxes('From hour', hours, 'Total'),
    ],
    lines: 1,
    answer: `${windowSums(clock, 4).join(', ')}. The same three totals come round again and again.`,
  };
}

function fillGaps(dice: Dice): Question {
  const clock = cyclingClock(dice, 4);
  const first = dice.between(0, 3);
  // Four apart, so that each gap is the only one in some window.
  const gaps = [first, first + 4, first + 8];
  const sums = windowSums(clock, 4);
  return {
    ask:
      `In another clock the totals of four neighbours, from hour 1, are ${sums.slice(0, 3).join(', ')}, ` +
      'and then the same again all the way round. Fill the gaps.',
    shown: [
      boxes(
        'Hour',
        range(1, 12),
        'Value',
        clock.map((value, hour) => (gaps.includes(hour) ? '' : String(value))),
      ),
    ],
    lines: 0,
    answer: `${listed(gaps.map((hour) => `Hour ${hour + 1} is ${clock[hour]}`)).replace(/ H/g, ' h')}.`,
  };
}

function swapTwo(dice: Dice): Question {
  const clock = cyclingClock(dice, 3).map((value) => value + 2);
  const [one, other] = [dice.between(0, 2), dice.between(3, 5)];
  const swapped = clock.map((value, hour) =>
    hour === one ? clock[other]! : hour === other ? clock[one]! : value,
  );
  const sums = windowSums(swapped, 3);
  return {
    ask:
      `Six cards lie in a ring: ${clock.join(', ')}. The ${clock[one]} and the ${clock[other]} change places. ` +
      'What are now the least and the greatest totals of three neighbours?',
    lines: 1,
    answer: `${Math.min(...sums)} and ${Math.max(...sums)}. The ring is ${swapped.join(', ')}, with totals ${sums.join(', ')}.`,
  };
}

function makeOne(dice: Dice): Question {
  const least = dice.between(4, 8);
  const clock = cyclingClock(dice, 3).map((value) => value + least - 1);
  const low = Math.min(...windowSums(clock, 3));
  return {
    ask: `Put the numbers ${least} to ${least + 5} in a ring so that any three neighbours add up to ${low} or ${low + 1}.`,
    lines: 1,
    answer: `${clock.join(', ')}. It may start anywhere and run either way.`,
  };
}

function average(dice: Dice): Question {
  const [hours, window] = [2 * dice.between(4, 10), dice.oneOf([2, 4, 6])];
  const all = sum(range(1, hours));
  return {
    ask:
      `The numbers 1 to ${hours} lie in a ring, in any order. From each in turn you add ${window} neighbours. ` +
      `What is the mean of the ${hours} totals, and why does the order not matter?`,
    lines: 2,
    answer:
      `${(window * all) / hours}. Each number is in ${window} of the totals wherever it lies, so together they come to ` +
      `${window} × ${all} = ${window * all}. Divide by ${hours}.`,
  };
}

export const clocks: Topic = {
  title: 'Magic clocks',
  introduction:
    'A magic clock is a ring of cards whose neighbours always add up to nearly the same total. ' +
    'An Ace is 1, a Jack 11 and a Queen 12.',
  credit: 'Magic clocks are Colm Mulcahy’s: Card Colm, October 2007.',
  questions: (dice) => [addRound, fillGaps, swapTwo, makeOne, average].map((question) => question(dice)),
};
