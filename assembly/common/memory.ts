const PAGE_BITS: usize = 16;

/** Grows the memory until it holds this address. False when there is not enough. */
export function growToHold(address: usize): bool {
  const missing = <i32>(address >> PAGE_BITS) + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}
