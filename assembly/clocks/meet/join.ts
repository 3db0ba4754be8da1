// Pairs the growths of two halves that use up the values between them, and checks the windows across the seam.

import { scatter } from '../../common/bits';
import { addProductToTally, spend } from '../../common/tally';
import { unplaced } from '../arc';
import { leastSum, mostSum, sumsAreRange, window } from '../rules';
import { clearSlots, completions, Growth, GROWTH_BYTES, Half, tailMask } from './half';

/** The growths of the smaller half that leave the same values. Their seams lie side by side. */
@unmanaged
class Group {
  unplaced: u64;
  seams: usize;
  size: i32;
}

const GROUP_BYTES = 16;

/** A growth as the other half meets it. */
@unmanaged
class Seam {
  /** Its part of each window across the seam, less the least sum, in the byte where the other half has its own. */
  parts: u64;
  ways: u64;
}

const SEAM_BYTES = 16;

/** The sums of the last 1, 2 … cells, one in each byte. */
function lastSums(growth: Growth): v128 {
  return i8x16.sub(i8x16.splat(<i8>growth.sum), i64x2.splat(growth.tail));
}

/** The slot that holds the group for these values, or else the empty one where it belongs. */
function slotFor(values: u64, slots: usize, shift: u64): usize {
  const mask = usize(u64.MAX_VALUE >> shift);
  let index = usize(scatter(values) >> shift) - 1;
  let held: u64;
  do {
    index = (index + 1) & mask;
    // An empty slot points at address 0, which holds zeros. One test for both ways out is predicted better.
    held = load<u64>(load<usize>(slots + (index << 2)));
  } while (i32(held !== 0) & i32(held !== values));
  return slots + (index << 2);
}

/** Notes each growth's group in its `choices`, and returns where the groups end. */
function formGroups(half: Half, slots: usize, shift: u64, room: usize): usize {
  const beyond = half.layer + half.size * GROWTH_BYTES;
  for (let address = half.layer; address < beyond; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const values = growth.unplaced;
    const slot = inline.always(slotFor(values, slots, shift));
    const known = load<usize>(slot);
    const group = changetype<Group>(select(known, room, known));
    group.size = changetype<Group>(known).size + 1;
    group.unplaced = values;
    store<usize>(slot, changetype<usize>(group));
    growth.choices = changetype<usize>(group);
    room += i32(known === 0) * GROUP_BYTES;
  }
  return room;
}

function layOutSeams(half: Half, groups: usize, beyondGroups: usize): void {
  for (let address = groups, end = beyondGroups; address < beyondGroups; address += GROUP_BYTES) {
    const group = changetype<Group>(address);
    group.seams = end += group.size * SEAM_BYTES;
  }
  const beyond = half.layer + half.size * GROWTH_BYTES;
  const unusedLanes = u64(64 - 8 * (window - 1));
  const least = i8x16.splat(<i8>leastSum);
  for (let address = half.layer; address < beyond; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const parts = i8x16.sub(lastSums(growth), least);
    const turned = i8x16.shuffle(parts, parts, 7, 6, 5, 4, 3, 2, 1, 0, 7, 6, 5, 4, 3, 2, 1, 0);
    const seam = changetype<Seam>((changetype<Group>(<usize>growth.choices).seams -= SEAM_BYTES));
    seam.parts = (<u64>i64x2.extract_lane(turned, 0)) >> unusedLanes;
    seam.ways = growth.ways;
  }
}

/** Moves to the front of the layer the growths that have a group to meet, noted in `choices`. Returns their end. */
function keepMatched(half: Half, slots: usize, shift: u64): usize {
  const beyond = half.layer + half.size * GROWTH_BYTES;
  const all = unplaced;
  let next = half.layer;
  for (let address = next; address < beyond; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const wanted = all ^ growth.unplaced;
    const group = load<usize>(inline.always(slotFor(wanted, slots, shift)));
    const kept = changetype<Growth>(next);
    kept.tail = growth.tail;
    kept.sum = growth.sum;
    kept.ways = growth.ways;
    kept.choices = group;
    next += i32(group !== 0) * GROWTH_BYTES;
  }
  return next;
}

function waysWithinRange(group: Group, sums: v128, limits: v128): u64 {
  const beyond = group.seams + group.size * SEAM_BYTES;
  const none = i64x2.splat(0);
  let ways = none;
  for (let seam = group.seams; seam < beyond; seam += SEAM_BYTES) {
    const faults = i8x16.sub_sat_u(i8x16.add(sums, v128.load64_splat(seam)), limits);
    ways = i64x2.add(ways, v128.and(i64x2.eq(faults, none), v128.load(seam)));
  }
  return i64x2.extract_lane(ways, 1);
}

function waysWithinSet(group: Group, sums: v128): u64 {
  let ways: u64 = 0;
  for (let index = 0; index < group.size; index++) {
    const seam = changetype<Seam>(group.seams + index * SEAM_BYTES);
    let excesses = <u64>i64x2.extract_lane(i8x16.add(sums, i64x2.splat(seam.parts)), 0);
    let fits: u64 = 1;
    for (let lane = 1; lane < window; lane++, excesses >>= 8) fits &= completions(leastSum + <i32>excesses);
    ways += fits * seam.ways;
  }
  return ways;
}

function meetGroups(first: usize, beyond: usize, counting: bool): bool {
  const limits = i64x2.splat((u64(mostSum - leastSum) * 0x0101010101010101) | ~tailMask());
  let pairs: i64 = 0;
  let found = false;
  for (let address = first; address < beyond && !found; address += GROWTH_BYTES) {
    const growth = changetype<Growth>(address);
    const group = changetype<Group>(<usize>growth.choices);
    const sums = lastSums(growth);
    const ways = sumsAreRange
      ? inline.always(waysWithinRange(group, sums, limits))
      : waysWithinSet(group, sums);
    pairs += group.size;
    const own = growth.ways;
    if (counting) inline.always(addProductToTally(ways, own));
    else found = ways !== 0;
  }
  spend(pairs >> 3);
  return found;
}

/**
 * When `counting`, adds the rings to the tally and returns false. Otherwise says whether there is one.
 * @param room As large as a layer.
 */
export function join(smaller: Half, larger: Half, slots: usize, room: usize, counting: bool): bool {
  const shift = clearSlots(slots, smaller.size);
  spend(smaller.size + larger.size);
  layOutSeams(smaller, room, formGroups(smaller, slots, shift, room));
  return meetGroups(larger.layer, keepMatched(larger, slots, shift), counting);
}
