import { gcd, sum } from '../../arithmetic';
import type { Face } from '../../cards/card';

/** The fewest unders before each card but the last. Of equal cards, the nearest is taken. */
function leastRuns(packet: readonly Face[], wanted: readonly Face[]): number[] {
  let hand = packet;
  return wanted.slice(0, -1).map((card) => {
    const run = hand.indexOf(card);
    hand = [...hand.slice(run + 1), ...hand.slice(0, run)];
    return run;
  });
}

/** The least run from `least` up that serves at every `every`-th turn from `first`; above `most` if none does. */
function commonRun(runs: number[], first: number, every: number, least: number, most: number): number {
  let run = least;
  for (let turn = first, stride = 1; turn < runs.length && run <= most; turn += every) {
    const held = runs.length + 1 - turn;
    for (let tries = 0; run % held !== runs[turn] && run <= most; tries++) {
      run = tries < held ? run + stride : Infinity;
    }
    if (stride <= most) stride *= held / gcd(stride, held);
  }
  return run;
}

/**
 * Repeating patterns that deal `packet` as `wanted`, as their runs of U before, between and after the D's. A run
 * matters only modulo the cards in hand, so each is the least answer to a set of congruences. When the cards all
 * differ, these are all the shortest patterns.
 */
export function patternsForOrder(packet: readonly Face[], wanted: readonly Face[]): number[][] {
  const runs = leastRuns(packet, wanted);
  if (runs.length === 0) return [[0, 0]];
  let shortest = sum(runs) + runs.length;
  let found: number[][] = [];
  for (let deals = 1; deals <= runs.length; deals++) {
    const seam = commonRun(runs, deals, deals, runs[0]!, shortest);
    const between: number[] = [];
    let moves = deals + seam;
    for (let turn = 1; turn < deals && moves <= shortest; turn++) {
      between.push(commonRun(runs, turn, deals, 0, shortest));
      moves += between.at(-1)!;
    }
    if (moves > shortest) continue;
    if (moves < shortest) [shortest, found] = [moves, []];
    for (let lead = runs[0]!; lead <= seam; lead += packet.length)
      found.push([lead, ...between, seam - lead]);
  }
  return found;
}
