// A count of 128 bits, and the work spent on it, since the last `clearTally`.

let low: u64 = 0;
let high: u64 = 0;

export let nodes: i64 = 0;

export function clearTally(): void {
  low = 0;
  high = 0;
  nodes = 0;
}

export function spend(amount: i64): void {
  nodes += amount;
}

export function addToTally(amount: u64): void {
  low += amount;
  high += u64(low < amount);
}

export function addProductToTally(wide: u64, narrow: u32): void {
  const upper = (wide >> 32) * narrow;
  addToTally((wide & 0xffffffff) * narrow);
  addToTally(upper << 32);
  high += upper >> 32;
}

export function tallyLow(): u64 {
  return low;
}

export function tallyHigh(): u64 {
  return high;
}

export function nodesSpent(): f64 {
  return <f64>nodes;
}
