import { cardArt, type Detail } from '@shared/cards/art';
import { type Drawing, type Ink, INKS } from '@shared/cards/art/drawing';
import type { Face } from '@shared/cards/card';

const SVG = 'http://www.w3.org/2000/svg';

let sprite: SVGSVGElement | undefined;

function createSprite(): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.style.display = 'none';
  // Outside the body, which belongs to the app and to dialogs that make its children inert.
  return document.head.appendChild(svg);
}

function paint(ink: Ink | undefined): string {
  return ink ? `var(--${ink}, ${INKS[ink]})` : 'none';
}

function toGroup(drawing: Drawing): SVGGElement {
  const group = document.createElementNS(SVG, 'g');
  for (const part of drawing) {
    if ('parts' in part) {
      group.appendChild(toGroup(part.parts)).setAttribute('transform', `matrix(${part.matrix.join(' ')})`);
    } else {
      const path = group.appendChild(document.createElementNS(SVG, 'path'));
      path.setAttribute('d', part.d);
      path.style.fill = paint(part.fill);
      path.style.stroke = paint(part.stroke);
      path.style.strokeWidth = String(part.width ?? 1);
    }
  }
  return group;
}

/** The target for a `<use>`. Each face is built once, however many cards show it. */
export function cardArtLink(face: Face | 'back', detail: Detail): string {
  const id = `card-art-${detail}-${face}`;
  if (!document.getElementById(id)) {
    const group = toGroup(cardArt(face, detail));
    group.id = id;
    group.style.strokeLinecap = group.style.strokeLinejoin = 'round';
    (sprite ??= createSprite()).append(group);
  }
  return `#${id}`;
}
