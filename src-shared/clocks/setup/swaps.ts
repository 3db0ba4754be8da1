import { range } from '../../arithmetic';
import type { Clock } from '../clock';

export interface Swaps {
  /** The true clock: for each place, counted from 0, the place at which its card must end. */
  readonly destinations: readonly number[];
  /** Pairs of places, to be swapped in this order. */
  readonly swaps: readonly (readonly [number, number])[];
  /** False when repeated values left too many ways to try them all. */
  readonly fewest: boolean;
}

/** A place whose value in the true clock is not the one that it wants. */
interface Misfit {
  readonly place: number;
  readonly has: number;
  readonly wants: number;
}

/** Each member has the value that the one before it wants, and the first has what the last wants. */
type Loop = readonly Misfit[];

const MOST_TRIALS = 20_000;

const without = (misfits: readonly Misfit[], loop: Loop) => misfits.filter((one) => !loop.includes(one));

/** Two places that want each other's values are best swapped with each other, whatever else is done. */
function takePairs(misfits: readonly Misfit[]): Loop[] {
  const pairs: Loop[] = [];
  const waiting: Misfit[] = [];
  for (const misfit of misfits) {
    const partner = waiting.findIndex(({ has, wants }) => has === misfit.wants && wants === misfit.has);
    if (partner < 0) waiting.push(misfit);
    else pairs.push([...waiting.splice(partner, 1), misfit]);
  }
  return pairs;
}

/** A loop of n places takes n − 1 swaps, so the fewest swaps come from the most loops. */
function mostLoops(misfits: readonly Misfit[]): { loops: Loop[]; proved: boolean } {
  let best: Loop[] = [];
  let trials = 0;
  const gaveUp = () => trials > MOST_TRIALS && best.length > 0;

  function* loopsFrom(path: Loop, length: number, holders: Map<number, Misfit[]>): Generator<Loop> {
    trials++;
    const { wants } = path.at(-1)!;
    if (wants === path[0]!.has) {
      if (path.length === length) yield path;
    } else if (path.length < length && !gaveUp() && !path.some(({ has }) => has === wants)) {
      for (const next of holders.get(wants) ?? []) yield* loopsFrom([...path, next], length, holders);
    }
  }

  function split(open: readonly Misfit[], loops: Loop[]): void {
    if (open.length === 0) {
      if (loops.length > best.length) best = loops;
      return;
    }
    const holders = new Map<number, Misfit[]>();
    for (const misfit of open) {
      const others = holders.get(misfit.has) ?? [];
      if (!others.some(({ wants }) => wants === misfit.wants)) holders.set(misfit.has, [...others, misfit]);
    }
    for (const length of range(3, holders.size)) {
      for (const loop of loopsFrom([open[0]!], length, holders)) {
        // With the pairs gone, every loop has at least three places.
        const ceiling = loops.length + 1 + Math.floor((open.length - length) / 3);
        if (gaveUp() || ceiling <= best.length) return;
        split(without(open, loop), [...loops, loop]);
      }
    }
  }

  split(misfits, []);
  return { loops: best, proved: !gaveUp() };
}

/** The true clock has the same values in rising order from the first hour. */
export function findSwaps(clock: Clock): Swaps {
  const misfits = clock
    .toSorted((a, b) => a - b)
    .map((has, place) => ({ place, has, wants: clock[place]! }))
    .filter(({ has, wants }) => has !== wants);
  const pairs = takePairs(misfits);
  const { loops, proved } = mostLoops(without(misfits, pairs.flat()));
  const destinations = range(0, clock.length - 1);
  const swaps: [number, number][] = [];
  for (const loop of [...pairs, ...loops].sort((a, b) => a[0]!.place - b[0]!.place)) {
    loop.forEach(({ place }, at) => {
      const next = loop[(at + 1) % loop.length]!.place;
      destinations[next] = place;
      if (at < loop.length - 1) swaps.push([place, next]);
    });
  }
  return { destinations, swaps, fewest: proved };
}
