import { sum } from '../../arithmetic';
import { INKS } from '../../cards/art/drawing';
import type { FontName, Measurer, PlacedText } from '../page';
import type { Text } from '../sheet';
import { BLACK } from './marks';
import { Repertoire } from './repertoire';
import { type Strip, withoutStrays } from './strips';

export interface Style {
  readonly size: number;
  readonly font?: FontName;
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
}

/** Where blocks are set. */
export interface Frame {
  readonly type: Typesetter;
  readonly width: number;
  /** The height of the tallest picture that a page can take under a title and a heading. */
  readonly tallest: number;
  /** On a crib, where space is dear. */
  readonly compact?: boolean;
}

interface Piece {
  readonly text: string;
  readonly font: FontName;
  readonly colour: string;
  readonly width: number;
}

export const BODY: Style = { size: 10 };
export const LEADING = 1.36;
/** How far the baseline lies below the middle of a capital, for a size of 1. */
export const HALF_CAP = 0.365;

const RED_CARD = /((?:(?<![\p{L}\d])(?:10|[2-9AJQK]))?[♥♦])/u;
const SLACK = 0.01;
const SHARE_TAKEN = { left: 0, centre: 0.5, right: 1 };

const widthOf = (pieces: readonly Piece[]) => sum(pieces.map(({ width }) => width));
const isBreak = ({ text }: Piece) => text === ' ' || text === '\n';

export class Typesetter {
  readonly repertoire: Repertoire;

  constructor(private readonly measurer: Measurer) {
    this.repertoire = new Repertoire(measurer);
  }

  /** The width of the longest word, and the width that needs no wrapping. */
  extent(text: Text, style: Style): { least: number; most: number } {
    const widest = (groups: Piece[][]) => groups.reduce((most, group) => Math.max(most, widthOf(group)), 0);
    const words = this.words(text, style);
    return { least: widest(words), most: widest(this.wrap(words, style, Infinity)) };
  }

  lines(text: Text, style: Style, width: number): Strip[] {
    const height = style.size * LEADING;
    const x = width * SHARE_TAKEN[style.align ?? 'left'];
    const baseline = height / 2 + style.size * HALF_CAP;
    const lines = this.wrap(this.words(text, style), style, width);
    return withoutStrays(lines.map((line) => ({ height, marks: this.place(line, style, x, baseline) })));
  }

  /** One line, aligned about x, and made smaller if it is wider than `room`. */
  label(text: string, style: Style, x: number, baseline: number, room = Infinity): PlacedText[] {
    const line = this.words(text.replace(/\s*\n\s*/g, ' '), style).flat();
    const scale = Math.min(1, room / widthOf(line));
    const scaled = line.map((piece) => ({ ...piece, width: piece.width * scale }));
    return this.place(scaled, { ...style, size: style.size * scale }, x, baseline);
  }

  /** Words, single spaces and line ends. A word may change font or colour on the way. */
  private words(text: Text, style: Style): Piece[][] {
    const words: Piece[][] = [];
    for (const piece of (typeof text === 'string' ? [text] : text).flatMap((run) =>
      this.pieces(run, style),
    )) {
      const word = words.at(-1);
      if (word && !isBreak(piece) && !isBreak(word[0]!)) word.push(piece);
      else words.push([piece]);
    }
    return words;
  }

  private pieces(run: Text[number], { size, font: plain = 'regular', colour = BLACK }: Style): Piece[] {
    const { text, font } =
      typeof run === 'string'
        ? this.repertoire.printable(run, plain)
        : 'bold' in run
          ? this.repertoire.printable(run.bold, 'bold')
          : this.repertoire.printable(run.italic, 'italic');
    return text.split(RED_CARD).flatMap((part, place) =>
      (part.match(/[ \n]|[^ \n]+/g) ?? []).map((word) => ({
        text: word,
        font,
        colour: place % 2 === 1 ? INKS['card-red'] : colour,
        width: word === '\n' ? 0 : this.measurer.width(word, font) * size,
      })),
    );
  }

  private letters(word: readonly Piece[], size: number): Piece[][] {
    return word.flatMap((piece) =>
      (piece.text.match(/.\p{M}*/gu) ?? []).map((text) => [
        { ...piece, text, width: this.measurer.width(text, piece.font) * size },
      ]),
    );
  }

  private wrap(words: readonly Piece[][], { size }: Style, width: number): Piece[][] {
    const lines: Piece[][] = [[]];
    let spaces: Piece[] = [];
    let used = 0;
    const fitting = words.flatMap((word) =>
      widthOf(word) > width + SLACK ? this.letters(word, size) : [word],
    );
    for (const word of fitting) {
      const first = word[0]!;
      if (first.text === ' ') {
        if (used > 0) spaces.push(first);
        continue;
      }
      if (first.text === '\n' || (used > 0 && used + widthOf(spaces) + widthOf(word) > width + SLACK)) {
        lines.push([]);
        [spaces, used] = [[], 0];
      }
      if (first.text === '\n') continue;
      for (const piece of [...spaces, ...word]) lines.at(-1)!.push(piece);
      used += widthOf(spaces) + widthOf(word);
      spaces = [];
    }
    return lines;
  }

  private place(line: readonly Piece[], { size, align = 'left' }: Style, anchor: number, y: number) {
    const marks: PlacedText[] = [];
    let x = anchor - widthOf(line) * SHARE_TAKEN[align];
    for (const { text, font, colour, width } of line) {
      const last = marks.at(-1);
      if (last?.font === font && last.colour === colour)
        marks[marks.length - 1] = { ...last, text: last.text + text };
      else marks.push({ kind: 'text', x, y, text, font, size, colour });
      x += width;
    }
    return marks;
  }
}
