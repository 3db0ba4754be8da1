import type { Explorer, Portion } from '../kind';
import { LineWriter } from '../lines';
import { totalShare } from '../portions';
import type { AnyKind } from '../registry';

/** A probe spends this part of a full budget at each step, so that many probes fit in a moment. */
const PROBE_BUDGET = 1 / 64;

/** A probe that has not reached a leaf by then is cut short. */
const MOST_OVERRUN = 5;

/** What `portions` hold, as estimated by `probes` random paths, and what it cost to find out. */
export interface Sample {
  readonly probes: number;
  readonly nodes: number;
  readonly count: number;
  readonly bytesAHit: number;
  readonly spent: { readonly nodes: number; readonly seconds: number };
}

/** One portion, drawn in proportion to its share, and how many times over it must count to stand for them all. */
function draw(portions: readonly Portion[]): { portion: Portion; weight: number } {
  const total = totalShare(portions);
  let point = Math.random() * total;
  const portion = portions.find(({ share }) => (point -= share) < 0) ?? portions.at(-1)!;
  return { portion, weight: total / portion.share };
}

/** Knuth's estimate of the size of a tree, with one slice of real work for each node of a path. */
export function sampleTree(
  { type }: AnyKind,
  explorer: Explorer<unknown>,
  portions: readonly Portion[],
  { milliseconds, budget }: { milliseconds: number; budget: number },
): Sample {
  const start = performance.now();
  const elapsed = () => performance.now() - start;
  const sums = { probes: 0, nodes: 0, count: 0, spent: 0, bytesAHit: 0 };
  do {
    let choices = portions;
    let weight = 1;
    do {
      const drawn = draw(choices);
      const slice = explorer.explore(drawn.portion.unit, Math.ceil(budget * PROBE_BUDGET));
      weight *= drawn.weight;
      sums.nodes += weight * slice.nodes;
      sums.count += weight * Number(slice.count);
      sums.spent += slice.nodes;
      sums.bytesAHit ||= new LineWriter(type, 'jsonl').add(slice.hits.slice(0, 1)).length;
      choices = slice.rest;
    } while (choices.length > 0 && elapsed() < MOST_OVERRUN * milliseconds);
    sums.probes++;
  } while (elapsed() < milliseconds);
  return {
    probes: sums.probes,
    nodes: sums.nodes / sums.probes,
    count: sums.count / sums.probes,
    bytesAHit: sums.bytesAHit,
    spent: { nodes: sums.spent, seconds: elapsed() / 1000 },
  };
}
