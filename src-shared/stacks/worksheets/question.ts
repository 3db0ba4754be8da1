import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { range } from '../../arithmetic';
import { type Face, rankWithValue, type Suit } from '../../cards/card';
import type { Block, Mark } from '../../sheets/sheet';

export interface Question {
  readonly ask: string;
  /** Under the question, on the worksheet alone. */
  readonly shown?: readonly Block[];
  /** Ruled lines for the working. */
  readonly lines: number;
  readonly answer: string;
}

export interface Topic {
  readonly title: string;
  readonly introduction: string;
  readonly credit: string;
  readonly questions: (dice: Dice) => Question[];
}

/** Teachers keep a worksheet by its number, so the rolls of a seed, and their order, must not change. */
export class Dice {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]!);
  }
}

/** Values from 1 to 13, as cards of one suit. */
export function suited(values: readonly number[], suit: Suit): Face[] {
  return values.map((value): Face => `${rankWithValue(value)!}${suit}`);
}

export function packetOf(size: number, suit: Suit): Block {
  return { kind: 'cards', faces: suited(range(1, size), suit) };
}

export function ranksOf(values: Iterable<number>): string {
  return Array.from(values, rankWithValue).join(', ');
}

const BOX = { width: 34, height: 22, top: 13, left: 62 };

/** A row of boxes under their headings. An empty one is to be filled in. */
export function boxes(
  over: string,
  heads: readonly number[],
  beside: string,
  cells: readonly string[] = [],
): Block {
  const { width, height, top, left } = BOX;
  const words = (x: number, head: string, cell: string, align: 'left' | 'centre'): Mark[] => [
    { kind: 'text', x, y: top - 4, text: head, size: 9, bold: true, align },
    { kind: 'text', x, y: top + 15, text: cell, size: 11, align },
  ];
  const marks = heads.flatMap((head, at): Mark[] => [
    {
      kind: 'path',
      d: `M${left + at * width} ${top}h${width}v${height}h${-width}z`,
      stroke: 0.3,
      width: 0.5,
    },
    ...words(left + (at + 0.5) * width, String(head), cells[at] ?? '', 'centre'),
  ]);
  return {
    kind: 'figure',
    width: left + heads.length * width + 1,
    height: top + height + 1,
    marks: [...words(0, over, beside, 'left'), ...marks],
  };
}
