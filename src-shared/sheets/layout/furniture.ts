import type { PlacedMark } from '../page';
import type { Sheet } from '../sheet';
import { BLACK, moved, MUTED, rule } from './marks';
import { type Box, spaced, squeezed, stacked } from './strips';
import { type Frame, HALF_CAP, LEADING, type Style } from './typesetter';

const SMALL: Style = { size: 7.5, colour: MUTED };
const PAGE_NUMBER_ROOM = 120;
const FOOTER_GAP = 5;
const TALLEST_CREDIT = 32;

/** The title and subtitle over a rule, shrunk if they are taller than `height`. */
export function masthead({ title, subtitle }: Sheet, { type, width }: Frame, height: number): Box {
  const set = (room: number) => [
    ...type.lines(title, { size: 21, font: 'display' }, room),
    ...(subtitle ? spaced(1, type.lines(subtitle, { size: 11, colour: MUTED }, room)) : []),
  ];
  const words = squeezed(set, { width, height: height - 8 });
  return stacked([words, { height: 8, marks: [rule(0, 7, width, BLACK, 1.5)] }]);
}

export function runningHead({ title }: Sheet, { type, width }: Frame): Box {
  const style: Style = { size: 8.5, font: 'display', colour: MUTED };
  return type.lines(title, style, width)[0]!;
}

export function footer({ credit = '' }: Sheet, { type, width }: Frame): Box {
  const room = { width: width - PAGE_NUMBER_ROOM, height: TALLEST_CREDIT };
  const words = squeezed((column) => type.lines(credit, SMALL, column), room);
  return {
    height: FOOTER_GAP + Math.max(words.height, SMALL.size * LEADING),
    marks: [rule(0, 0, width), ...moved(words.marks, 0, FOOTER_GAP)],
  };
}

/** Placed from the top left of the footer. */
export function pageNumber(page: number, pages: number, { type, width }: Frame): PlacedMark[] {
  const baseline = FOOTER_GAP + SMALL.size * (LEADING / 2 + HALF_CAP);
  return type.label(`Deckwright · Page ${page} of ${pages}`, { ...SMALL, align: 'right' }, width, baseline);
}
