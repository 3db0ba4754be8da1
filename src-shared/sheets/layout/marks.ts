import { CARD_HEIGHT, CARD_WIDTH } from '../../cards/art/drawing';
import type { PlacedMark, PlacedPath } from '../page';

export const BLACK = '#111111';
export const MUTED = '#555555';
export const RULE = '#aaaaaa';
export const TINT = '#f1f1f1';

/** A card's height, for a width of 1. */
export const CARD_SHAPE = CARD_HEIGHT / CARD_WIDTH;

/** Scales about the origin, then moves. */
export function moved(marks: readonly PlacedMark[], x: number, y: number, scale = 1): PlacedMark[] {
  return marks.map((mark) => {
    const place = { x: x + mark.x * scale, y: y + mark.y * scale };
    if (mark.kind === 'text') return { ...mark, ...place, size: mark.size * scale };
    if (mark.kind === 'card') return { ...mark, ...place, width: mark.width * scale };
    return { ...mark, ...place, scale: mark.scale * scale };
  });
}

export function path(d: string, paint: Pick<PlacedPath, 'stroke' | 'fill' | 'width' | 'dash'>): PlacedPath {
  return { kind: 'path', x: 0, y: 0, scale: 1, d, ...paint };
}

export function boxPath(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function rule(x: number, y: number, length: number, stroke = RULE, width = 0.5): PlacedPath {
  return path(`M${x} ${y}h${length}`, { stroke, width });
}
