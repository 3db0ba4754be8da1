import type { Detail } from '../cards/art';
import type { Face } from '../cards/card';
import type { Paper } from './sheet';

/** All lengths are in points, from the top left of the page. */
export const PAPER_SIZES: Record<Paper, { readonly width: number; readonly height: number }> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const MARGIN = 42;

export type FontName = 'regular' | 'bold' | 'italic' | 'display';

/** Starts at x, on the baseline y. */
export interface PlacedText {
  readonly kind: 'text';
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly font: FontName;
  readonly size: number;
  readonly colour: string;
}

/** The path, its line width and its dashes are scaled, and then moved to (x, y). */
export interface PlacedPath {
  readonly kind: 'path';
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly d: string;
  readonly stroke?: string;
  readonly fill?: string;
  readonly width?: number;
  readonly dash?: number;
}

/** Centred on (x, y), and turned clockwise by `turn` degrees. A `bare` card has no outline. */
export interface PlacedCard {
  readonly kind: 'card';
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly face: Face | 'back';
  readonly turn?: number;
  readonly bare?: boolean;
}

export type PlacedMark = PlacedText | PlacedPath | PlacedCard;

/** What the preview and the PDF both draw. Marks come in reading order. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly pages: readonly (readonly PlacedMark[])[];
  /** Whole sentences. */
  readonly warnings: readonly string[];
}

export interface Measurer {
  /** At a size of one point. */
  width(text: string, font: FontName): number;
  has(character: string, font: FontName): boolean;
}

export const CARD_EDGE_WIDTH = 0.6;

export function printedDetail({ width }: PlacedCard): Detail {
  return width < 36 ? 'simple' : 'full';
}
