import { NUMBER, phrase, type Phrase } from '../../moves/syntax/phrase';
import { cardListSlot, cardSlot, QUOTATION, SIGN, STRETCHES, type Context } from './slots';
import type { Amount, Condition } from './steps';

const ASPECTS = ['rank', 'suit', 'colour'] as const;
const PLACE = { ...NUMBER, label: 'P' };

/** One phrase, and then another. */
export function joined<First, Second, const Whole>(
  first: Phrase<First>,
  second: Phrase<Second>,
  build: (first: First, second: Second) => Whole,
): Phrase<Whole> {
  const slots = first.parts.filter((part) => typeof part !== 'string').length;
  return {
    form: `${first.form} ${second.form}`,
    help: [first.help, second.help].filter(Boolean).join(' '),
    parts: [...first.parts, ...second.parts],
    build: (values) => build(first.build(values.slice(0, slots)), second.build(values.slice(slots))),
  };
}

export function amountPhrases(context: Context): Phrase<Amount>[] {
  const CARD = cardSlot(context);
  return [
    phrase(['sum of top', NUMBER], 'The values of the top N, added: Ace 1, King 13, joker 0.', (count) => ({
      kind: 'sum',
      count,
    })),
    phrase(
      ['sum of', NUMBER, 'from card', PLACE],
      'N neighbours added, round the end if need be.',
      (count, from) => ({
        kind: 'sum',
        count,
        from,
      }),
    ),
    phrase(['value of', CARD], 'The value of a card: Ace 1, King 13, joker 0.', (card) => ({
      kind: 'value',
      card,
    })),
    phrase(['place of', CARD], 'How far down the packet a card lies.', (card) => ({ kind: 'place', card })),
    ...(['rank', 'suit', 'name'] as const).map((part) =>
      phrase([`letters in ${part} of`, CARD], `How many letters spell the card’s ${part}.`, (card) => ({
        kind: 'letters',
        part,
        card,
        voice: context.voice,
      })),
    ),
    phrase(['letters in', QUOTATION], 'How many letters spell these words.', (expression) => ({
      kind: 'expression',
      expression,
    })),
    phrase(['number of cards'], 'The size of the packet.', () => ({ kind: 'size' })),
    ...(
      [
        ['red', 'red'],
        ['black', 'black'],
        ['face up', 'faceUp'],
      ] as const
    ).map(([words, aspect]) =>
      phrase([`number of ${words} cards`], `How many cards of the packet are ${words}.`, () => ({
        kind: 'tally',
        aspect,
      })),
    ),
    phrase([NUMBER], 'A number, or a sum with + - * / mod and brackets.', (expression) => ({
      kind: 'expression',
      expression,
    })),
  ];
}

function cardConditionPhrases(context: Context): Phrase<Condition>[] {
  const [CARD, CARDS] = [cardSlot(context), cardListSlot(context)];
  return [
    phrase(['packet is', CARDS], 'The packet is just these cards, top first.', (faces) => ({
      kind: 'order',
      of: 'packet',
      faces,
    })),
    phrase(['dealt is', CARDS], 'The last deal by a pattern dealt these cards, in this order.', (faces) => ({
      kind: 'order',
      of: 'dealt',
      faces,
    })),
    ...ASPECTS.map((aspect) =>
      phrase(
        ['groups of', NUMBER, `differ in ${aspect}`],
        `No ${aspect} is repeated within any whole group of N, counted from the top.`,
        (size) => ({ kind: 'groups', size, aspect }),
      ),
    ),
    ...(['up', 'down'] as const).map((way) =>
      phrase([CARD, `is face ${way}`], `The card lies face ${way}.`, (card) => ({
        kind: 'facing',
        card,
        up: way === 'up',
      })),
    ),
    phrase([CARD, 'is', CARD], 'The two are the same card.', (card, other) => ({ kind: 'is', card, other })),
    ...ASPECTS.map((aspect) =>
      phrase([CARD, 'matches', CARD, `in ${aspect}`], `The two have the same ${aspect}.`, (card, other) => ({
        kind: 'matches',
        card,
        other,
        aspect,
      })),
    ),
  ];
}

export function conditionPhrases(context: Context): Phrase<Condition>[] {
  const within = phrase(['in', STRETCHES], 'It is from A to B.', (stretches) => stretches);
  const compared = phrase([SIGN, NUMBER], 'It equals N; also <, >, <=, >= and !=.', (sign, to) => ({
    sign,
    to,
  }));
  return [
    ...cardConditionPhrases(context),
    ...amountPhrases(context).flatMap((amounts): Phrase<Condition>[] => [
      joined(amounts, within, (amount, stretches) => ({ kind: 'within', amount, stretches })),
      joined(amounts, compared, (amount, comparison) => ({ kind: 'compare', amount, ...comparison })),
    ]),
  ];
}
