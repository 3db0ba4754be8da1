import { existsSync, rmSync } from 'node:fs';
import { UndecidedError } from '@shared/errors';
import { z } from 'zod';

function typeOf(name, query, more = {}) {
  return {
    name,
    query,
    noun: ['row', 'rows'],
    describe: () => `some ${name}`,
    cells: (hit) => [hit].flat(),
    ...more,
  };
}

const tenths = (unit) => Array.from({ length: 10 }, (_, digit) => ({ unit: [...unit, digit], share: 0.1 }));

/** Walks the strings of `length` digits that begin with a unit, and keeps those that `hitOf` turns into a hit. */
function digitExplorer(length, mode, hitOf, worth = 1n) {
  const split = (unit) => (unit.length < length ? tenths(unit) : []);
  return {
    split,
    explore(unit, budget) {
      const size = 10 ** (length - unit.length);
      if (size > Math.max(1, budget)) return { count: 0n, hits: [], nodes: 1, rest: split(unit) };
      const first = Number(unit.join('')) * size;
      const hits = [];
      for (let number = first; number < first + size; number++) {
        const hit = hitOf(number);
        if (hit !== undefined) hits.push(hit);
      }
      return { count: BigInt(hits.length) * worth, hits: mode === 'find' ? hits : [], nodes: size, rest: [] };
    },
  };
}

const FAULTS = {
  exit: () => process.exit(7),
  throw() {
    throw new Error('a slip');
  },
  hang() {
    for (;;);
  },
  hoard() {
    for (const hoard = []; ;) hoard.push(new Array(1e5).fill(0.5));
  },
};

/** The multiples of `step` below 10^length. A `fault` strikes at 500: once if it has a `fuse` file to burn. */
export const multiples = {
  type: typeOf(
    'multiples',
    z.object({
      length: z.int(),
      step: z.int(),
      worth: z.string().default('1'),
      words: z.array(z.string()).optional(),
      fault: z.string().optional(),
      fuse: z.string().optional(),
    }),
    { list: { field: 'words', noun: 'word list' } },
  ),
  budget: 10_000,
  open({ length, step, worth, words, fault, fuse }, { mode }) {
    const hitOf = (number) => {
      if (fault && number === 500 && (!fuse || existsSync(fuse))) {
        if (fuse) rmSync(fuse);
        FAULTS[fault]();
      }
      if (number % step !== 0) return undefined;
      return words ? [words[(number / step) % words.length], -number] : [number, -1];
    };
    return digitExplorer(length, mode, hitOf, BigInt(worth));
  },
};

export const heightOf = (number) => (number * 7919) % 10_007;

/** The numbers whose height is greater than that of any before them. */
export const records = {
  type: typeOf('records', z.object({ length: z.int() }), { key: 'records' }),
  budget: 1000,
  open: ({ length }, { mode }) => digitExplorer(length, mode, (number) => number),
  discards: true,
  combine(hits) {
    let highest = -1;
    const isRecord = (number) => heightOf(number) > highest && (highest = heightOf(number)) >= 0;
    return hits.toSorted((a, b) => a - b).filter(isRecord);
  },
};

/** Needs all its calls to come to one explorer, as a search from both ends does. */
export const climb = {
  type: typeOf('climb', z.object({ rungs: z.int() })),
  solitary: true,
  open({ rungs }, { memoryBytes }) {
    let calls = 0;
    return {
      split: () => [],
      explore(unit) {
        if (++calls * 1000 > memoryBytes) throw new UndecidedError(`Memory ran out at rung ${calls}.`);
        if (calls < rungs) return { count: 0n, hits: [], nodes: 1, rest: [{ unit, share: 1 }] };
        return { count: 1n, hits: [calls], nodes: 1, rest: [] };
      },
    };
  },
};

export async function loadKind(name) {
  return { multiples, records, climb }[name];
}
