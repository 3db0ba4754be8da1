import { range } from '../../arithmetic';
import { CARD_ASPECT } from '../../cards/art/drawing';
import { CARD_EDGE_WIDTH } from '../../sheets/page';
import type { Block, Mark } from '../../sheets/sheet';
import { faceOf } from '../faces';
import type { PeirceDeal } from '../peirce';

const PILES_ACROSS = 12;
const PAGE_WIDTH = 504;
const WIDEST_COLUMN = 50;
/** Deeper piles show only their top card. */
const DEEPEST_SPREAD = 6;
const SPREAD = 0.52;
const LABEL_HEIGHT = 14;
const BADGE_RADIUS = 10;

function badge(x: number, y: number, turn: number): Mark[] {
  const half = (to: number): string => `A ${BADGE_RADIUS} ${BADGE_RADIUS} 0 1 0 ${x + to} ${y}`;
  const first = turn === 1;
  return [
    {
      kind: 'path',
      d: `M ${x - BADGE_RADIUS} ${y} ${half(BADGE_RADIUS)} ${half(-BADGE_RADIUS)} Z`,
      stroke: 0,
      fill: first ? 0 : 1,
      width: 1,
    },
    {
      kind: 'text',
      x,
      y: y + 3.4,
      text: String(turn),
      size: turn < 100 ? 10 : 8,
      bold: true,
      align: 'centre',
      grey: first ? 1 : 0,
    },
  ];
}

/** A small number card has its number in the middle, where the next card would hide it. */
function coveredNumber(left: number, top: number, width: number, value: number): Mark[] {
  const [right, bottom] = [left + width, top + width * SPREAD + 2];
  return [
    {
      kind: 'path',
      d: `M ${left} ${bottom} L ${left} ${top} L ${right} ${top} L ${right} ${bottom}`,
      stroke: 0.45,
      fill: 1,
      width: CARD_EDGE_WIDTH,
    },
    {
      kind: 'text',
      x: left + width / 2,
      y: top + width * 0.38,
      text: String(value),
      size: width * 0.32,
      bold: true,
      align: 'centre',
    },
  ];
}

/** The piles as they lie, each under its number and above its turn in the pickup. One figure for each row of piles. */
export function pickupDiagram({ cards, piles }: PeirceDeal, pickup: Uint32Array): Block[] {
  const across = Math.min(piles, PILES_ACROSS);
  const column = Math.min(WIDEST_COLUMN, PAGE_WIDTH / across);
  const width = column * 0.8;
  const deepest = Math.ceil(cards / piles);
  const shown = deepest <= DEEPEST_SPREAD ? deepest : 1;
  const badgeY = LABEL_HEIGHT + width * (CARD_ASPECT + SPREAD * (shown - 1)) + BADGE_RADIUS + 5;

  function pileMarks(pile: number): Mark[] {
    const x = (((pile - 1) % across) + 0.5) * column;
    const values = range(0, Math.floor((cards - pile) / piles)).map((row) => pile + row * piles);
    return [
      { kind: 'text', x, y: LABEL_HEIGHT - 5, text: `Pile ${pile}`, size: 8, align: 'centre', grey: 0.3 },
      ...values.slice(-shown).flatMap((value, depth): Mark[] => {
        const [face, left, y] = [faceOf(value, cards), x - width / 2, LABEL_HEIGHT + depth * width * SPREAD];
        if (typeof face !== 'number' || value === values.at(-1))
          return [{ kind: 'card', x: left, y, width, face }];
        return coveredNumber(left, y, width, face);
      }),
      ...badge(x, badgeY, pickup.indexOf(pile) + 1),
    ];
  }

  return range(0, Math.ceil(piles / across) - 1).map((row) => ({
    kind: 'figure',
    width: across * column,
    height: badgeY + BADGE_RADIUS + 2,
    marks: range(row * across + 1, Math.min(piles, (row + 1) * across)).flatMap(pileMarks),
  }));
}
