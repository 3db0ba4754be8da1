import { range } from '../../arithmetic';
import { shortName } from '../../cards/card';
import { InputError } from '../../errors';
import type { Block } from '../../sheets/sheet';
import { counted } from '../../text/phrases';
import { faceOf } from '../faces';
import { MOST_CARDS_LISTED } from '../limits';

export const PEIRCE_CREDIT = 'Card arithmetic by Charles S. Peirce (Some Amazing Mazes).';

/** A long, narrow table set as `across` tables side by side, read down each in turn. */
export function foldedTable(
  head: readonly string[],
  rows: readonly (readonly string[])[],
  across: number,
): Block {
  const depth = Math.ceil(rows.length / across);
  const parts = range(0, Math.ceil(rows.length / depth) - 1);
  const cells = (row: readonly string[] = head.map(() => '')) =>
    row.map((cell, column) => (column === 0 ? [{ bold: cell }] : cell));
  return {
    kind: 'table',
    head: parts.flatMap(() => head),
    rows: range(0, depth - 1).map((row) => parts.flatMap((part) => cells(rows[part * depth + row]))),
  };
}

export function checkPrintable(cards: number): void {
  if (cards > MOST_CARDS_LISTED)
    throw new InputError(`A sheet can show up to ${counted(MOST_CARDS_LISTED, 'card')}.`);
}

export function startInOrder(cards: number): string {
  const [top, bottom] = [faceOf(1, cards), faceOf(cards, cards)];
  const which = typeof top === 'number' ? `Number ${cards} cards, and put` : 'Put the cards in order:';
  return `${which} ${shortName(top)} on top of the face-down packet, down to ${shortName(bottom)} at the face.`;
}

export const PICKUP_RULE =
  'Deal face up from left to right. Take up the pile on which the last card falls. Its number is your step: count that many ' +
  'piles on, round the row and counting the gaps too, and put each pile that you reach under the cards in your hand. Turn the packet face down.';
