export function bit(index: i32): u64 {
  return (<u64>1) << (<u64>index);
}

export function lowestMember(set: u64): i32 {
  return <i32>ctz(set);
}

export function highestMember(set: u64): i32 {
  return 63 - <i32>clz(set);
}

export function sizeOf(set: u64): i32 {
  return <i32>popcnt(set);
}

/** The members of 0 … 63 that lie from `least` to `most`. Either bound may be far outside. */
export function between(least: i32, most: i32): u64 {
  const first = max(least, 0);
  const last = min(most, 63);
  return first > last ? 0 : (bit(last) << 1) - bit(first);
}

/** Spreads a key over the high bits, from which a table takes its slot. */
export function scatter(key: u64): u64 {
  return key * 0x9e3779b97f4a7c15;
}
