// Pairs the growths of two halves that use up the values between them, and checks the windows across the seam.

import { scatter } from '../../common/bits';
import { addProductToTally, spend } from '../../common/tally';
import { unplaced } from '../arc';
import { leastSum, mostSum, sumsAreRange, window } from '../rules';
import { clearSlots, completions, Growth, GROWTH_BYTES, Half, tailMask } from './half';

/** The sums of the last 1, 2 … cells, one in each byte. */
function lastSums(growth: Growth): v128 {
  return i8x16.sub(i8x16.splat(<i8>growth.sum), i64x2.splat(growth.tail));
}

function allAllowed(excesses: u64): bool {
  for (let lane = 0; lane < window - 1; lane++) {
    if (!(completions(leastSum + <i32>(excesses >> (<u64>(8 * lane)))) & 1)) return false;
  }
  return true;
}

/** Chains the growths by their values, through `choices`, and turns each tail to face the other half. */
function index(half: Half, slots: usize, shift: u64): void {
  const beyond = half.layer + half.size * GROWTH_BYTES;
  const unusedLanes = <u64>(64 - 8 * (window - 1));
  const least = i8x16.splat(<i8>leastSum);
  for (let address = half.layer; address < beyond; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const excesses = i8x16.sub(lastSums(growth), least);
    const turned = i8x16.shuffle(excesses, excesses, 7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 5, 4, 3, 2, 1, 0);
    growth.tail = (<u64>i64x2.extract_lane(turned, 0)) >> unusedLanes;
    const slot = slots + ((<usize>(scatter(growth.unplaced) >> shift)) << 2);
    growth.choices = load<usize>(slot);
    store<usize>(slot, address);
  }
}

function probe(half: Half, slots: usize, shift: u64, counting: bool): bool {
  const beyond = half.layer + half.size * GROWTH_BYTES;
  const limits = i64x2.splat((<u64>(mostSum - leastSum) * 0x0101010101010101) | ~tailMask());
  const all = unplaced;
  const hasHoles = !sumsAreRange;
  let pairs: i64 = 0;
  let found = false;
  for (let address = half.layer; address < beyond && !found; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const wanted = all ^ growth.unplaced;
    let link = load<usize>(slots + ((<usize>(scatter(wanted) >> shift)) << 2));
    if (!link) continue;
    const sums = lastSums(growth);
    let ways: u64 = 0;
    do {
      const other = changetype<Growth>(link);
      const excesses = i8x16.add(sums, i64x2.splat(other.tail));
      const faults =
        (<u64>i64x2.extract_lane(i8x16.sub_sat_u(excesses, limits), 0)) | (other.unplaced ^ wanted);
      let fits = u32(faults === 0);
      if (hasHoles && fits) fits = u32(allAllowed(i64x2.extract_lane(excesses, 0)));
      ways += other.ways * fits;
      link = <usize>other.choices;
      pairs++;
    } while (link);
    if (counting) addProductToTally(ways, growth.ways);
    else found = ways !== 0;
  }
  spend(pairs);
  return found;
}

/** When `counting`, adds the rings to the tally and returns false. Otherwise says whether there is one. */
export function join(smaller: Half, larger: Half, slots: usize, counting: bool): bool {
  const shift = clearSlots(slots, smaller.size);
  spend(smaller.size + larger.size);
  index(smaller, slots, shift);
  return probe(larger, slots, shift, counting);
}
