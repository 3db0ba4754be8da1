// The query as the kernel sees it. Values count from 0, so a sum is less by `window` times the least value.
// Places count from the anchor, where the search begins: the first pinned hour, or else one o'clock.

import { between, bit } from '../common/bits';

export const MOST_HOURS = 64;
export const UNPINNED = -1;

export enum Sameness {
  None,
  Rotation,
  Reflection,
}

export let hours = 0;
export let window = 0;
export let valueCount = 0;
export let copies = 0;
export let sameness = Sameness.None;
export let distinctSums = false;

export let leastSum = 0;
export let mostSum = 0;
/** Whether every sum from `leastSum` to `mostSum` is allowed. */
export let sumsAreRange = false;
/** 1 for a sum that a new window may have. Where sums must differ, the ring takes them out as it grows. */
export let sumIsOpen = new StaticArray<u8>(0);
/** Any two allowed sums differ by a multiple of this. */
export let sumStep = 1;

export let leastTotal = 0;
export let mostTotal = 0;

export let anchorHour = 0;
export let hasPins = false;
export const pins = new StaticArray<i32>(MOST_HOURS);
/** The set of values that may stand in each place, where a set can hold them. */
export const valuesAt = new StaticArray<u64>(MOST_HOURS);

/** The anchor holds the least value, which leaves one rotation of each ring unless values repeat. */
export let anchorIsLeast = false;
/** The value before the anchor is at least the one after it, which leaves one of two mirror images. */
export let breaksMirror = false;

export function setRing(hourCount: i32, windowSize: i32, values: i32, copiesOfEach: i32): void {
  hours = hourCount;
  window = windowSize;
  valueCount = values;
  copies = copiesOfEach;
  pins.fill(UNPINNED);
  valuesAt.fill(between(0, values - 1));
  sumIsOpen = new StaticArray<u8>(window * values);
}

export function setSums(least: i32, most: i32, step: i32, distinct: bool): void {
  leastSum = least;
  mostSum = most;
  sumStep = step;
  distinctSums = distinct;
  sumsAreRange = true;
  sumIsOpen.fill(1, least, most + 1);
}

export function forbidSum(sum: i32): void {
  sumIsOpen[sum] = 0;
  sumsAreRange = false;
}

export function setTotals(least: i32, most: i32): void {
  leastTotal = least;
  mostTotal = most;
}

export function setSymmetry(same: Sameness, leastAtAnchor: bool, mirror: bool): void {
  sameness = same;
  anchorIsLeast = leastAtAnchor;
  breaksMirror = mirror;
}

/** Hours count from 0. */
export function setPin(hour: i32, value: i32): void {
  if (!hasPins) anchorHour = hour;
  hasPins = true;
  const place = (hour - anchorHour + hours) % hours;
  pins[place] = value;
  for (let other = 0; other < hours; other++) valuesAt[other] &= ~bit(value);
  valuesAt[place] = bit(value);
}

/** Whether the values still to be placed can be kept as one set of 64 bits. */
export function valuesFitSet(): bool {
  return copies === 1 && valueCount <= 64;
}

export function isPermutation(): bool {
  return copies === 1 && valueCount === hours;
}
