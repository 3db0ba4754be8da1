// The numbers that a scan of a range has picked out. A scan stops early rather than let this overflow.

const CAPACITY = 1024;
const numbers = new StaticArray<u64>(CAPACITY);
let count = 0;

export function clearFound(): void {
  count = 0;
}

export function addFound(value: u64): void {
  numbers[count++] = value;
}

export function foundIsFull(): bool {
  return count === CAPACITY;
}

export function foundCount(): i32 {
  return count;
}

export function foundAt(index: i32): f64 {
  return <f64>numbers[index];
}
