import type { PlacedMark } from '../page';
import type { Block, Mark } from '../sheet';
import { CARD_SHAPE, moved, path } from './marks';
import type { Strip } from './strips';
import type { Frame, Typesetter } from './typesetter';

interface Drawn {
  readonly marks: readonly PlacedMark[];
  readonly corners: readonly (readonly [x: number, y: number])[];
}

function shade(grey: number | undefined): string | undefined {
  if (grey === undefined) return undefined;
  return `#${Math.round(grey * 255)
    .toString(16)
    .padStart(2, '0')
    .repeat(3)}`;
}

function draw(mark: Mark, type: Typesetter): Drawn {
  if (mark.kind === 'path') {
    const { d, fill, stroke = fill === undefined ? 0 : undefined, width = 0.75, dash } = mark;
    return { marks: [path(d, { stroke: shade(stroke), fill: shade(fill), width, dash })], corners: [] };
  }
  const { x, y } = mark;
  if (mark.kind === 'card') {
    const height = mark.width * CARD_SHAPE;
    return {
      marks: [{ ...mark, x: x + mark.width / 2, y: y + height / 2 }],
      corners: [
        [x, y],
        [x + mark.width, y + height],
      ],
    };
  }
  const { text, size, align, bold, grey } = mark;
  const style = { size, align, font: bold ? 'bold' : 'regular', colour: shade(grey) } as const;
  const marks = type.label(text, style, x, y);
  const left = marks[0]?.x ?? x;
  const width = type.extent(text.replaceAll('\n', ' '), style).most;
  return {
    marks,
    corners: [
      [left, y - 0.8 * size],
      [left + width, y + 0.25 * size],
    ],
  };
}

export function figure(block: Extract<Block, { kind: 'figure' }>, { type, width, tallest }: Frame): Strip[] {
  const drawn = block.marks.map((mark) => draw(mark, type));
  // A figure's author cannot measure its words, so the box grows to hold them.
  let [left, top, right, bottom] = [0, 0, block.width, block.height];
  for (const [x, y] of drawn.flatMap(({ corners }) => corners)) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  const scale = Math.min(1, width / (right - left), tallest / (bottom - top));
  const marks = drawn.flatMap((part) => part.marks);
  return [
    {
      height: (bottom - top) * scale,
      marks: moved(marks, (width - (left + right) * scale) / 2, -top * scale, scale),
    },
  ];
}
