import { range } from '../../arithmetic';
import { circlePath, type Drawing, roundedBox } from './drawing';

const MESH = 22;

function diamond(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}l${radius} ${radius}l${-radius} ${radius}l${-radius} ${-radius}Z`;
}

function lattice(radius: number): string {
  return range(-6, 6)
    .flatMap((row) => range(-4, 4).map((column) => diamond(column * MESH, row * MESH, radius)))
    .join('');
}

/** A star of twelve points: every fifth hour of a clock, joined. */
function star(radius: number): string {
  const points = range(0, 11).map((step) => {
    const angle = (step * 5 * Math.PI) / 6;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}Z`;
}

export const BACK: Drawing = [
  { d: roundedBox(216, 312, 9), fill: 'card-back' },
  { d: lattice(MESH / 2), stroke: 'card-paper', width: 0.9 },
  { d: lattice(3), fill: 'card-gold' },
  { d: roundedBox(9 * MESH, 13 * MESH, 2), stroke: 'card-paper', width: 2.5 },
  { d: circlePath(0, 0, 66), fill: 'card-back', stroke: 'card-paper', width: 3 },
  { d: circlePath(0, 0, 56) + star(56), stroke: 'card-gold', width: 2.2 },
  { d: diamond(0, 0, 8), fill: 'card-paper' },
];
