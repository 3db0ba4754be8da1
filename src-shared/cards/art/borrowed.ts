import type { Suit } from '../card';
import type { Shape } from './drawing';

export interface Figure {
  /** Drawn in a box of 1300 by 2000. A court's figure is one half, to be repeated upside down. */
  readonly shapes: readonly Shape[];
  /** Where a court leaves room for its pip: −1 on the left, 1 on the right. */
  readonly pipSide: number;
}

/** An outline that stands on y = 0 and rises to y = 1000. */
export interface Glyph {
  readonly d: string;
  readonly advance: number;
}

export interface BorrowedArt {
  /** By card, for the courts and the joker. */
  readonly figures: Readonly<Record<string, Figure>>;
  /** Centred on the origin, and 1000 high. */
  readonly pips: Readonly<Record<Suit, string>>;
  readonly glyphs: Readonly<Record<string, Glyph>>;
}

/** Adrian Kennard's figures (CC0) and DejaVu's letters. `build/scripts/cardArt.ts` supplies the value. */
export declare const BORROWED: BorrowedArt;
