import { range } from '../../arithmetic';
import { shortName } from '../../cards/card';
import type { PlacedMark } from '../page';
import type { Block } from '../sheet';
import { CARD_SHAPE, moved, MUTED, rule } from './marks';
import { sideBySide, stacked, type Strip } from './strips';
import { type Frame, HALF_CAP, type Style } from './typesetter';

const LABEL: Style = { size: 8.5, align: 'centre' };
const GAP = 3;
/** Thirteen to a line on either paper. */
const NARROWEST_PITCH = 39.3;
const WIDEST_PITCH = 54;
const WIDEST_LABEL = 90;
const COLUMN_GAP = 12;

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(0, Math.ceil(items.length / size) - 1).map((row) => items.slice(row * size, (row + 1) * size));
}

export function cardRows({ faces, labels = [] }: Extract<Block, { kind: 'cards' }>, frame: Frame): Strip[] {
  if (faces.length === 0) return [];
  const { type, width, compact } = frame;
  const widestWord = labels.reduce((most, label) => Math.max(most, type.extent(label, LABEL).least), 0);
  const leastPitch = Math.max(compact ? 24 : NARROWEST_PITCH, Math.min(widestWord, WIDEST_LABEL) + GAP);
  const mostInRow = Math.max(1, Math.floor(width / leastPitch));
  // Rows of equal length, so that no card is left alone on the last.
  const inRow = Math.ceil(faces.length / Math.ceil(faces.length / mostInRow));
  const pitch = Math.min(width / inRow, Math.max(WIDEST_PITCH, leastPitch));
  const cardWidth = Math.min(pitch, WIDEST_PITCH) - GAP;
  const height = cardWidth * CARD_SHAPE;
  const cells = faces.map((face, place): Strip[] => {
    const card: PlacedMark = {
      kind: 'card',
      x: (pitch - GAP) / 2 + 0.5,
      y: height / 2,
      width: cardWidth,
      face,
    };
    const label = labels[place] ? type.lines(labels[place], LABEL, pitch - GAP) : [];
    return [{ height: height + 2, marks: [card], keepWithNext: true }, ...label];
  });
  return chunks(cells, inRow).map((row) => ({
    ...sideBySide(row.map((strips, place) => ({ x: place * pitch, strips }))),
    gap: compact ? 2 : 5,
  }));
}

export function cardColumns(block: Extract<Block, { kind: 'cardColumns' }>, frame: Frame): Strip[] {
  const { faces, columns, notes } = block;
  if (faces.length === 0) return [];
  const { type, tallest, compact } = frame;
  const rows = Math.ceil(faces.length / columns);
  const gap = compact ? COLUMN_GAP / 2 : COLUMN_GAP;
  const width = (frame.width - gap * (columns - 1)) / columns;
  const pitch = Math.min(width * 0.42, Math.max(compact ? 20 : 32, Math.min(46, tallest / rows)));
  const cardWidth = (pitch - 4) / CARD_SHAPE;
  const number: Style = { size: Math.min(11, pitch / 2.2), colour: MUTED, align: 'right' };
  const numberEdge = type.extent(String(faces.length), number).most;
  const noteStart = numberEdge + cardWidth + gap;
  const cells = faces.map((face, place): Strip => {
    const note = notes
      ? stacked(type.lines(notes[place] ?? '', { size: 9 }, width - noteStart))
      : {
          height: 0,
          marks: type.label(shortName(face), { size: 14, font: 'bold' }, 0, 14 * HALF_CAP, width - noteStart),
        };
    const height = Math.max(pitch, Math.min(note.height + 4, tallest));
    const scale = Math.min(1, (height - 4) / note.height);
    return {
      height,
      marks: [
        ...type.label(String(place + 1), number, numberEdge, height / 2 + number.size * HALF_CAP),
        { kind: 'card', x: numberEdge + (gap + cardWidth) / 2, y: height / 2, width: cardWidth, face },
        ...moved(note.marks, noteStart, (height - note.height * scale) / 2, scale),
        rule(0, height - 0.15, width, undefined, 0.3),
      ],
    };
  });
  return [sideBySide(chunks(cells, rows).map((strips, place) => ({ x: place * (width + gap), strips })))];
}
