import type { Face } from '../../cards/card';
import type { Move } from '../../moves/move';
import { stagesOf } from '../../moves/stages';
import { wordsOf } from '../../moves/vocabulary';
import { bulletList, callout, heading, numberedCards, numberedList, paragraph } from '../../sheets/blocks';
import type { Block, Sheet } from '../../sheets/sheet';
import { capitalised, clipped, counted, ordinal } from '../../text/phrases';
import { describePlacement, explainPlacement, farosFrom, placingFaros, type Placement } from '../elmsley';
import {
  describeGergonne,
  gatherName,
  gatherPlans,
  placesText,
  planText,
  possiblePlaces,
  type Gergonne,
} from '../gergonne';
import { RULE_TITLES } from '../headRule';
import { censusText, describeShuffle, type ShuffleSummary } from '../shuffle';
import { checkPrintable, foldedTable } from './blocks';

const LONGEST_SUBTITLE = 120;

function rulesAndCycles({ rules, cycles, census }: ShuffleSummary): Block[] {
  const known = (['goesTo', 'cameFrom'] as const).filter((way) => rules[way]);
  const moving = cycles.filter((cycle) => cycle.length > 1).map((cycle) => cycle.join(' → '));
  return [
    ...(known.length > 0 ? [heading('In your head')] : []),
    ...known.map((way) => paragraph([{ bold: `${RULE_TITLES[way]}. ` }, rules[way]!])),
    ...(moving.length > 0
      ? [
          heading('The cycles'),
          paragraph(
            `${censusText(census)}. Each time, a card goes to the next place of its cycle, and from the last to the first.`,
          ),
          bulletList(moving),
        ]
      : []),
  ];
}

/** @param faces Gives the packet before the moves. */
export function shuffleSheet(
  moves: readonly Move[],
  summary: ShuffleSummary,
  faces: (size: number) => readonly Face[],
): Sheet {
  const { cards, order } = summary;
  checkPrintable(cards);
  const before = faces(cards);
  return {
    title: `A shuffle of ${counted(cards, 'card')}`,
    subtitle: clipped(summary.moves, LONGEST_SUBTITLE),
    blocks: [
      callout(describeShuffle(summary)),
      heading('Before: face down, top card first'),
      numberedCards(before),
      heading('The moves'),
      numberedList(wordsOf(moves, cards)),
      ...(order.length > 0
        ? [heading('To check: the packet afterwards'), numberedCards(order.map((from) => before[from - 1]!))]
        : []),
      ...rulesAndCycles(summary),
    ],
  };
}

export function placementSheet(placement: Placement): Sheet {
  const { cards, from } = placement;
  checkPrintable(cards);
  const faros = placingFaros(placement);
  const words = wordsOf(faros, cards);
  const rows = stagesOf(faros, cards).map(({ after }, index) => [
    `${capitalised(faros[index]!.way)} faro. ${words[index]!}`,
    String(after.indexOf(from - 1) + 1),
  ]);
  const others = [...farosFrom(from, cards)]
    .slice(1)
    .sort(([a], [b]) => a - b)
    .map(([to, way]) => [String(to), way.map((faro) => (faro.way === 'in' ? 'I' : 'O')).join(' ')]);
  return {
    title: 'Elmsley’s placement',
    subtitle: `With ${counted(cards, 'card')}, held face down`,
    credit: 'The binary rule for faro shuffles is by Alex Elmsley.',
    blocks: [
      callout(describePlacement(placement, faros)),
      ...(rows.length > 0
        ? [
            paragraph(explainPlacement(placement)),
            { kind: 'table', head: ['Shuffle', 'The card is then at'], rows } as const,
          ]
        : []),
      heading(`From ${from === 1 ? 'the top' : `place ${from}`} to any place`),
      paragraph(
        'I is an in faro, and O an out faro. The rest of the packet is mixed; to reset, do the reverse faros in the opposite order.',
      ),
      foldedTable(['Place', 'Faros'], others, cards > 200 ? 3 : 4),
    ],
  };
}

export function gergonneSheet(trick: Gergonne): Sheet {
  const { cards, piles, facing, gathers } = trick;
  checkPrintable(cards);
  const possible = possiblePlaces(trick);
  const plans = [...gatherPlans(trick, gathers.length)].map(([place, plan]) => [
    String(place),
    planText(plan, piles),
  ]);
  const turn = facing === 'up' ? 'Turn each pile face down. ' : '';
  return {
    title: `Gergonne’s trick with ${counted(cards, 'card')}`,
    subtitle: `${counted(piles, 'pile')}, ${counted(gathers.length, 'round')}`,
    credit: 'The pile trick was analysed by Joseph Gergonne (1813).',
    blocks: [
      callout(describeGergonne(trick)),
      heading('Performing'),
      numberedList([
        `Take any ${counted(cards, 'card')}, face down and in any order; nothing needs resetting. The spectator thinks of one.`,
        `Deal the cards face ${facing} into ${counted(piles, 'pile')}, from left to right. ${facing === 'up' ? 'Ask' : 'Show each pile without mixing it, and ask'} which pile holds the card.`,
        `${turn}Gather them with that pile at the place below, counted from the top, and the others in order, leftmost highest.`,
        `Deal and gather ${counted(gathers.length, 'time')} in all, and then count down to the card.`,
      ]),
      {
        kind: 'table',
        head: ['Round', 'The chosen pile goes', 'The card is then at'],
        rows: gathers.map((gather, round) => [
          ordinal(round + 1),
          [{ bold: gatherName(gather, piles) }],
          placesText(possible[round]!),
        ]),
      },
      ...(plans.length > 0
        ? [
            heading('To send the card to a named place'),
            foldedTable(
              ['Place', 'Gather its pile at'],
              plans,
              gathers.length <= 3 ? 3 : gathers.length <= 5 ? 2 : 1,
            ),
          ]
        : []),
    ],
  };
}
