import { randomBelow, restartRandom } from '../common/random';
import { clearArc, extend, length } from './arc';
import { choiceAt, choiceCount, listChoices } from './choices';
import { hours, window } from './rules';

const PATHS = 256;
/** Each of the two halves grows, merges and joins it. */
const NODES_PER_ARC = 5;

/**
 * Knuth's estimate of the nodes that meeting in the middle takes, from random paths to the middle. The paths are
 * always the same ones, so that every shard of a search chooses the same strategy.
 */
export function estimateMeetings(): f64 {
  const middle = (hours + window) >> 1;
  restartRandom();
  let arcs: f64 = 0;
  for (let path = 0; path < PATHS; path++) {
    clearArc();
    for (let weight: f64 = 1; length < middle;) {
      listChoices();
      const count = choiceCount(length);
      if (count === 0) break;
      arcs += weight *= count;
      extend(choiceAt(length, randomBelow(count)));
    }
  }
  return (NODES_PER_ARC * arcs) / PATHS;
}
