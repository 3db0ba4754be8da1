/** A card is drawn about its centre, in these units. */
export const CARD_WIDTH = 240;
export const CARD_HEIGHT = 336;
export const CARD_ASPECT = CARD_HEIGHT / CARD_WIDTH;

/** On screen each ink is also a CSS variable of the same name, which wins where it is set. */
export const INKS = {
  'suit-c': '#1b1b1f',
  'suit-h': '#c4162a',
  'suit-s': '#1b1b1f',
  'suit-d': '#c4162a',
  'card-paper': '#ffffff',
  'card-edge': '#85858c',
  'card-ink': '#1b1b1f',
  'card-red': '#c4162a',
  'card-gold': '#f2c14e',
  'card-blue': '#27427f',
  'card-back': '#8c1c2b',
} as const;
export type Ink = keyof typeof INKS;

export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export interface Shape {
  readonly d: string;
  readonly fill?: Ink;
  readonly stroke?: Ink;
  readonly width?: number;
}

export interface Group {
  readonly matrix: Matrix;
  readonly parts: Drawing;
}

export type Drawing = readonly (Shape | Group)[];

export function placed(parts: Drawing, x: number, y: number, scaleX = 1, scaleY = scaleX): Group {
  return { matrix: [scaleX, 0, 0, scaleY, x, y], parts };
}

/** The parts, and the same again upside down, as on any two-headed card. */
export function bothWays(parts: Drawing): Drawing {
  return [...parts, placed(parts, 0, 0, -1)];
}

/** Centred on the origin. */
export function roundedBox(width: number, height: number, radius: number): string {
  const corner = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return (
    `M${-across / 2} ${-height / 2}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`
  );
}

export function circlePath(x: number, y: number, radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 1 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}
