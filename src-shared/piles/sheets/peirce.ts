import { range } from '../../arithmetic';
import { wordsOf } from '../../moves/vocabulary';
import { callout, heading, numberedCards, numberedList, paragraph } from '../../sheets/blocks';
import { MOST_RING_CARDS } from '../../sheets/limits';
import type { Block, Sheet } from '../../sheets/sheet';
import { capitalised, counted, ordinal } from '../../text/phrases';
import { chainMoves, describeChain, formulaText, orderBy, stepWords, undoSteps, type Chain } from '../chain';
import {
  circleValues,
  describeCircle,
  describeFinding,
  findingOf,
  offerWords,
  type Circle,
  type CircleRun,
} from '../circle';
import { cardCalled, faceOf } from '../faces';
import { reciprocal } from '../modular';
import {
  describeDeal,
  packModulus,
  peirceFigures,
  peirceMove,
  workingPiles,
  type Pack,
  type PeirceDeal,
} from '../peirce';
import { checkPrintable, foldedTable, PEIRCE_CREDIT, PICKUP_RULE, startInOrder } from './blocks';
import { pickupDiagram } from './pickupDiagram';

const packName = ({ cards, imagined }: Pack): string =>
  `${counted(cards, 'card')}${imagined ? ` and an imagined ${ordinal(cards + 1)}` : ''}`;

const MOST_CARDS_BESIDE_OFFERS = 17;
const NO_CUTS = 'The imagined card lies at the face and is dealt last. Nobody may cut.';

function restoringTable(pack: Pack): Block[] {
  const modulus = packModulus(pack);
  const rows = workingPiles(pack)
    .filter((piles) => piles > 1)
    .map((piles) => [piles, modulus % piles, reciprocal(piles, modulus)].map(String));
  if (rows.length === 0) return [];
  return [
    heading(`Every count of piles for ${packName(pack)}`),
    paragraph('Step is the first pile to take, and the count to each next one. Restore undoes the deal.'),
    foldedTable(['Piles', 'Step', 'Restore'], rows, 4),
  ];
}

export function dealSheet(deal: PeirceDeal): Sheet {
  const { cards, piles, imagined } = deal;
  checkPrintable(cards);
  const figures = peirceFigures(deal);
  const order = circleValues(figures.modulus, piles).slice(0, cards);
  return {
    title: `Peirce’s deal into ${counted(piles, 'pile')}`,
    subtitle: `With ${packName(deal)}`,
    credit: PEIRCE_CREDIT,
    blocks: [
      callout(describeDeal(deal, figures)),
      heading('The pickup'),
      numberedList([
        `${startInOrder(cards)}${imagined ? ` ${NO_CUTS}` : ''}`,
        ...wordsOf([peirceMove(piles, imagined)], cards),
        `To reset, deal and take up ${counted(figures.restore, 'pile')} by the same rule, with a step of ${figures.modulus % figures.restore || 1}.`,
      ]),
      ...pickupDiagram(deal, figures.pickup),
      paragraph('The ringed numbers give the order in which the piles are taken up.'),
      heading('To check: the packet afterwards, top card first'),
      numberedCards(order.map((value) => faceOf(value, cards))),
      paragraph(
        `M’s (rounds): ${figures.rounds.join(' ')}. N’s: ${figures.convergents.join(' ')}. ` +
          `Reversed, M’s: ${figures.reversedRounds.join(' ')}. N’s: ${figures.reversedConvergents.join(' ')}.`,
      ),
      ...restoringTable(deal),
    ],
  };
}

export function chainSheet(chain: Chain): Sheet {
  const { cards, links, formula, inverse } = chain;
  checkPrintable(cards);
  const undo = undoSteps(chain);
  return {
    title: `Cuts and deals: ${formulaText(formula)}`,
    subtitle: `With ${counted(cards, 'card')}, cutting adds and dealing multiplies`,
    credit: PEIRCE_CREDIT,
    blocks: [
      callout(describeChain(chain)),
      paragraph(startInOrder(cards)),
      {
        kind: 'table',
        head: ['What to do', 'Working', 'Place x holds'],
        rows: links.map((link) => [
          wordsOf(chainMoves([link.step]), cards)[0]!,
          link.working,
          [{ bold: formulaText(link.formula) }],
        ]),
      },
      heading('To check: the packet afterwards, top card first'),
      numberedCards(orderBy(formula, cards).map((value) => faceOf(value, cards))),
      heading(`The second suit takes the inverse: ${formulaText(inverse)}`),
      paragraph(
        'Where card y of the first suit lies at place x, put card x of the second at place y. Each suit then tells where the cards of the other lie.' +
          (undo.length > 0
            ? ` From a suit in order, the same comes of this: ${undo.map(stepWords).join(', then ')}.`
            : ''),
      ),
      numberedCards(orderBy(inverse, cards).map((value) => faceOf(value, cards, 'H'))),
      ...(undo.length > 0
        ? [heading('To reset the first suit'), numberedList(wordsOf(chainMoves(undo), cards))]
        : []),
    ],
  };
}

function circleLayout({ cards, modulus }: Circle, multiplier: number): Block[] {
  const faces = circleValues(modulus, multiplier).map((value) => (value > cards ? 0 : faceOf(value, cards)));
  const gap = modulus > cards ? ' The card 0 is the imagined one: leave a gap for it.' : '';
  if (modulus > MOST_RING_CARDS)
    return [numberedCards(faces), paragraph(`The cards in clockwise order.${gap}`)];
  const counts = range(1, modulus);
  return [
    {
      kind: 'ring',
      faces,
      outer: counts.map((place) => String(place % modulus)),
      inner: counts.map((place) => String(modulus - place)),
    },
    paragraph(`Outside: the count clockwise. Inside: the count anticlockwise.${gap}`),
  ];
}

function offerTable({ offers }: Circle, across: number): Block[] {
  const rows = offers.map((offer) => [String(offer.first), offerWords(offer)]);
  return [heading('The second choice to offer'), foldedTable(['First', 'Then offer'], rows, across)];
}

/** For a circle that has multipliers. */
export function circleSheet(circle: Circle, { multiplier }: CircleRun): Sheet {
  const { cards, modulus, imagined } = circle;
  checkPrintable(cards);
  const sideBySide = modulus <= MOST_CARDS_BESIDE_OFFERS;
  const layout = [
    heading(`The circle after ${counted(multiplier, 'pile')}`),
    ...circleLayout(circle, multiplier),
  ];
  const zero = imagined ? 'the gap' : cardCalled(cards, cards);
  const other =
    circle.multipliers.length > 1
      ? ' Other counts can give another circle, in which the cards are found in the same way.'
      : '';
  return {
    title: 'Peirce’s circle',
    subtitle: `With ${packName(circle)}`,
    credit: PEIRCE_CREDIT,
    blocks: [
      callout(describeCircle(circle)),
      ...(sideBySide ? [{ kind: 'columns', columns: [layout, offerTable(circle, 1)] } as const] : layout),
      heading('Performing'),
      numberedList([
        `${startInOrder(cards)} ${imagined ? NO_CUTS : 'The spectator may cut.'}`,
        `The spectator names a count of piles from the table. ${PICKUP_RULE}`,
        `Offer the second counts that the table gives, and deal again.${other}`,
        ...(imagined ? [] : [`If the packet was cut, fan it and cut ${zero} to the face.`]),
        `Deal the cards face down in a circle, clockwise${imagined ? ', and leave a gap after the last' : ''}. Every count starts next to ${zero}.`,
        `The spectator names a card. ${describeFinding(circle, findingOf(Math.min(3, modulus - 1), modulus, multiplier))} Any other is found likewise.`,
        `To reset, gather the circle in order with the first card on top. ${capitalised(stepWords({ kind: 'deal', count: modulus - multiplier }))} for the circle shown; for another, deal into ${modulus} less the value of its first card.`,
      ]),
      ...(sideBySide ? [] : offerTable(circle, 3)),
    ],
  };
}
