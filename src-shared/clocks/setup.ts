import { type Face, shortNames } from '../cards/card';
import { counted, listed } from '../text/phrases';
import type { Clock } from './clock';
import { clockFaces, type ClockFaces } from './setup/faces';
import { findSortedPiles } from './setup/sortedPiles';
import { findStepPattern } from './setup/stepPattern';
import { findSwaps } from './setup/swaps';

interface Described {
  readonly title: string;
  /** One sentence. */
  readonly summary: string;
  readonly instructions: readonly string[];
}

/** Hours count from 1, as they do in the instructions. */
export type SetupMethod = Described &
  (
    | {
        readonly kind: 'steps';
        /** The cards in the order in which they are laid down. */
        readonly order: readonly Face[];
        readonly firstHour: number;
        readonly pattern: readonly number[];
      }
    | {
        readonly kind: 'swaps';
        /** The same cards in rising order from the first hour. */
        readonly trueClock: readonly Face[];
        readonly swaps: readonly (readonly [number, number])[];
        /** False when a way with fewer swaps has not been ruled out. */
        readonly fewest: boolean;
      }
    | {
        readonly kind: 'piles';
        /** Left to right, each from bottom to top. */
        readonly piles: readonly (readonly Face[])[];
        readonly dealInto: number;
      }
  );

export interface ClockSetup extends ClockFaces {
  /** Swaps always; steps and piles where the clock has them. */
  readonly methods: readonly SetupMethod[];
}

function bySteps(clock: Clock, faces: readonly Face[]): SetupMethod | undefined {
  const found = findStepPattern(clock);
  if (!found) return undefined;
  const { pattern, places } = found;
  const order = places.map((place) => faces[place]!);
  const firstHour = places[0]! + 1;
  return {
    kind: 'steps',
    order,
    firstHour,
    pattern,
    title: 'By steps',
    summary: `Lay the cards down in rising order, at steps of ${pattern.join(', ')} round the face.`,
    instructions: [
      `Hold the cards face down in this order from the top: ${shortNames(order)}.`,
      `Deal the first to hour ${firstHour}.`,
      `For each next card move on clockwise by ${pattern.join(', then ')}, over and over. Count every hour, filled or empty.`,
    ],
  };
}

function bySwaps(clock: Clock, faces: readonly Face[]): SetupMethod {
  const found = findSwaps(clock);
  const trueClock = found.destinations.map((place) => faces[place]!);
  const swaps = found.swaps.map(([a, b]) => [a + 1, b + 1] as const);
  const count = counted(swaps.length, 'swap');
  return {
    kind: 'swaps',
    trueClock,
    swaps,
    fewest: found.fewest,
    title: 'By swaps',
    summary:
      swaps.length === 0
        ? 'This is a true clock already, with its values in rising order.'
        : `It is ${count} from a true clock${found.fewest ? ', and no fewer will do' : ', the fewest found'}.`,
    instructions: [
      `Lay out a true clock, clockwise from hour 1: ${shortNames(trueClock)}.`,
      ...(swaps.length === 0
        ? []
        : [`Swap the cards at these hours, in this order: ${listed(swaps.map((pair) => pair.join('↔')))}.`]),
    ],
  };
}

function byPiles(clock: Clock, faces: readonly Face[]): SetupMethod | undefined {
  const piles = findSortedPiles(clock)?.map((places) => places.map((place) => faces[place]!));
  if (!piles) return undefined;
  const dealInto = clock.length / piles.length;
  return {
    kind: 'piles',
    piles,
    dealInto,
    title: 'From sorted piles',
    summary: `Start from ${piles.length} piles of consecutive values, and deal once into ${dealInto} piles.`,
    instructions: [
      `Make ${piles.length} face-down piles in a row, each listed here from bottom to top: ${piles.map((pile) => `(${shortNames(pile)})`).join(' ')}.`,
      'Gather from the right, dropping each pile on its left-hand neighbour.',
      `Deal into ${dealInto} face-down piles, left to right, and gather in the same way.`,
      'Deal the packet face down, clockwise from hour 1.',
    ],
  };
}

/** The cards for a clock, and each way to get them into place. */
export function clockSetup(clock: Clock): ClockSetup {
  const supply = clockFaces(clock);
  const methods = [bySteps, bySwaps, byPiles].flatMap((method) => method(clock, supply.faces) ?? []);
  return { ...supply, methods };
}
