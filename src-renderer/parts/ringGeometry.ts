import { CARD_ASPECT } from '@shared/cards/art/drawing';

/** Lengths are per cent of the side of a square table. */
export interface RingGeometry {
  readonly cardWidth: number;
  /** To the middle of a card. */
  readonly radius: number;
  /** To the edge of a card that faces the centre. */
  readonly innerRadius: number;
}

export const OUTER_RADIUS = 45.5;
const WIDEST_CARD = 13;
const BREATHING_ROOM = 0.9;

export function ringGeometry(size: number): RingGeometry {
  // Cards point at the centre, so they first touch at their inner corners.
  const slope = 2 * BREATHING_ROOM * Math.tan(Math.PI / Math.max(size, 3));
  const fitting = (slope * OUTER_RADIUS) / (1 + slope * CARD_ASPECT);
  const cardWidth = Math.min(WIDEST_CARD, fitting);
  const height = cardWidth * CARD_ASPECT;
  return {
    cardWidth,
    radius: OUTER_RADIUS - height / 2,
    innerRadius: OUTER_RADIUS - height,
  };
}

/** Clockwise from the top. The last place stands at the top, as twelve does on a clock. */
export function degreesAt(place: number, size: number): number {
  return (360 * (place + 1)) / size;
}

export function pointAt(place: number, size: number, radius: number): { x: number; y: number } {
  const angle = (degreesAt(place, size) * Math.PI) / 180;
  return { x: 50 + radius * Math.sin(angle), y: 50 - radius * Math.cos(angle) };
}

/** The `points` of an SVG polygon through these places. */
export function polygonPoints(places: readonly number[], size: number, radius: number): string {
  return places
    .map((place) => pointAt(place, size, radius))
    .map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`)
    .join(' ');
}
