import type { Stage } from '../moves/stages';
import { counted } from '../text/phrases';

/** The places, from 1, that one card takes. */
export interface CardPath {
  /** At the start and after each move. */
  readonly places: readonly number[];
  readonly movesInPass: number;
  readonly ending: 'home' | 'left' | 'unfinished';
}

const MOST_MOVES_DRAWN = 120;

/** Where the card that starts at `start` lies at first and after each stage, for as long as it is in the packet. */
export function placesThrough(stages: readonly Stage[], start: number): number[] {
  return [start, ...stages.map(({ after }) => after.indexOf(start - 1) + 1).filter((place) => place > 0)];
}

/** Follows a card as the moves are done again and again, until it is back at its place. */
export function cardPath(stages: readonly Stage[], cards: number, start: number): CardPath {
  const places = [start];
  const ended = (ending: CardPath['ending']): CardPath => ({ places, movesInPass: stages.length, ending });
  const repeatable = (stages.at(-1)?.after.length ?? cards) === cards;
  do {
    const pass = placesThrough(stages, places.at(-1)!).slice(1);
    const room = MOST_MOVES_DRAWN + 1 - places.length;
    places.push(...pass.slice(0, room));
    if (pass.length > room) return ended('unfinished');
    if (pass.length < stages.length) return ended('left');
  } while (repeatable && places.at(-1) !== start);
  return ended(repeatable ? 'home' : 'unfinished');
}

export function describePath({ places, movesInPass, ending }: CardPath): string {
  const moves = places.length - 1;
  if (ending === 'left') return `It leaves the packet at move ${moves + 1}.`;
  if (ending === 'unfinished') return `After ${counted(moves, 'move')} it is at place ${places.at(-1)}.`;
  if (moves <= movesInPass) return 'It ends where it began.';
  return `It is back at place ${places[0]} when the moves have been done ${counted(moves / movesInPass, 'time')}.`;
}
