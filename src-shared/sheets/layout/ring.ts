import { circlePath } from '../../cards/art/drawing';
import type { PlacedMark } from '../page';
import type { Block } from '../sheet';
import { CARD_SHAPE, moved, MUTED, path, RULE } from './marks';
import { squeezed, type Strip } from './strips';
import { type Frame, HALF_CAP, type Style } from './typesetter';

/** Beyond this many, cards are larger if they stand along the spokes than if they stand upright. */
const MOST_UPRIGHT = 24;
const DIAGONAL = Math.hypot(1, CARD_SHAPE);
const CLEARANCE = 4;

/** The card's width, and how far it reaches from the circle that it stands on, within a rim of this radius. */
function cardSize(count: number, rim: number): { width: number; reach: number } {
  if (count > MOST_UPRIGHT) {
    const spread = 1.88 * Math.tan(Math.PI / count);
    const width = (spread * rim) / (1 + spread * CARD_SHAPE);
    return { width, reach: (width * CARD_SHAPE) / 2 };
  }
  // Upright cards cannot touch while their centres are a diagonal apart.
  const spread = 1.98 * Math.sin(Math.PI / Math.max(count, 9));
  const diagonal = (spread * rim) / (1 + spread / 2);
  return { width: diagonal / DIAGONAL, reach: diagonal / 2 };
}

export function ring(block: Extract<Block, { kind: 'ring' }>, { type, width, tallest }: Frame): Strip[] {
  const { faces, inner = [], outer = [], centre } = block;
  const count = faces.length;
  if (count === 0) return [];
  const diameter = Math.min(width, tallest, 250 + 5.5 * count);
  const size = Math.min(11, Math.max(7, diameter / 28), (1.25 * diameter) / count);
  const widest = (labels: readonly string[], style: Style) =>
    Math.min(
      diameter / 8,
      Math.max(size, ...labels.slice(0, count).map((text) => type.extent(text, style).most)),
    );

  const outerStyle: Style = { size, font: 'bold', align: 'centre' };
  const innerStyle: Style = { size, align: 'centre' };
  const outerBand = outer.length > 0 ? widest(outer, outerStyle) + CLEARANCE : 1;
  const innerBand = inner.length > 0 ? widest(inner, innerStyle) + CLEARANCE : 0;
  const card = cardSize(count, diameter / 2 - outerBand);
  const radius = diameter / 2 - outerBand - card.reach;
  const angleOf = (place: number) => (2 * Math.PI * (place + 1)) / count;
  const at = (place: number, distance: number) => ({
    x: distance * Math.sin(angleOf(place)),
    y: -distance * Math.cos(angleOf(place)),
  });

  const cards = faces.map((face, place): PlacedMark => {
    // The lower half is turned over, so that no card is upside down.
    const turn = count > MOST_UPRIGHT ? (((360 * (place + 1)) / count + 90) % 180) - 90 : 0;
    return { kind: 'card', ...at(place, radius), width: card.width, face, turn };
  });
  const labelled = (labels: readonly string[], style: Style, distance: number, band: number) => {
    const room = Math.min(band - CLEARANCE, 1.8 * distance * Math.sin(Math.PI / Math.max(count, 3)));
    const even = { ...style, size: size * Math.max(0.7, room / (band - CLEARANCE)) };
    return labels.slice(0, count).flatMap((text, place) => {
      const { x, y } = at(place, distance);
      return type.label(text, even, x, y + even.size * HALF_CAP, room);
    });
  };

  const side = 1.3 * (radius - card.reach - innerBand);
  const middle = squeezed(
    (room) => type.lines(centre ?? '', { size: 12, font: 'italic', colour: MUTED, align: 'centre' }, room),
    { width: side, height: side },
  );
  const marks = [
    path(circlePath(0, 0, radius), { stroke: RULE, width: 0.5 }),
    ...cards,
    ...labelled(inner, innerStyle, radius - card.reach - (innerBand + CLEARANCE) / 2 + 1, innerBand),
    ...labelled(outer, outerStyle, radius + card.reach + (outerBand + CLEARANCE) / 2 - 1, outerBand),
    ...moved(middle.marks, -side / 2, -middle.height / 2),
  ];
  return [{ height: diameter, marks: moved(marks, width / 2, diameter / 2) }];
}
