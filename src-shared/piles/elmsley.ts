import type { MoveOf } from '../moves/move';
import { inverse } from '../moves/permutation';
import { permutationOf } from '../moves/vocabulary';
import { counted, grouped } from '../text/phrases';

export interface Placement {
  readonly cards: number;
  readonly from: number;
  readonly to: number;
}

type Faro = MoveOf<'faro'>;

const FAROS = (['out', 'in'] as const).map((way): Faro => ({ kind: 'faro', way, reversed: false }));

/** For every place, the fewest faros that carry a card there. From the top, they are Elmsley's binary digits. */
export function farosFrom(from: number, cards: number): Map<number, Faro[]> {
  const goesTo = FAROS.map((faro) => inverse(permutationOf([faro], cards)).source);
  // A Map is walked in the order of insertion, so this is a search by breadth.
  const ways = new Map<number, Faro[]>([[from, []]]);
  for (const [place, way] of ways)
    for (const [index, faro] of FAROS.entries()) {
      const next = goesTo[index]![place - 1]! + 1;
      if (!ways.has(next)) ways.set(next, [...way, faro]);
    }
  return ways;
}

/** Each faro doubles a place and may add one, counting round, so a few of them reach every place. */
export function placingFaros({ cards, from, to }: Placement): Faro[] {
  return farosFrom(from, cards).get(to)!;
}

export function describePlacement({ from, to }: Placement, faros: readonly Faro[]): string {
  if (faros.length === 0) return 'The card is there already, so no shuffle is needed.';
  const card = from === 1 ? 'The top card' : `The card at place ${grouped(from)}`;
  const ways = faros.map(({ way }) => way).join(', ');
  return `${card} reaches ${to === 1 ? 'the top' : `place ${grouped(to)}`} after ${counted(faros.length, 'faro')}: ${ways}.`;
}

export function explainPlacement({ from, to }: Placement): string {
  if (from !== 1 || to === 1) return 'No shorter run of faros does it.';
  return `Take 1 from the place and write it in binary: ${grouped(to - 1)} is ${(to - 1).toString(2)}. Read from the left, 1 is an in faro and 0 an out faro.`;
}
