// Whole numbers of a fixed width in any base up to 36: one digit to a byte, the units first, added eight at a time.

const EACH_BYTE: u64 = 0x0101010101010101;

export let width = 0;
let shortfall: u64 = 0;

export function setShape(base: i32, digits: i32): void {
  width = (digits + 7) & ~7;
  shortfall = 256 - base;
}

/** Room for `count` numbers, all zero. */
export function allocate(count: i32): usize {
  const start = heap.alloc(count * width);
  memory.fill(start, 0, count * width);
  return start;
}

/** With the shortfall added, a byte carries just when its digit would. One that did not is left with its top bit set. */
export function add(target: usize, a: usize, b: usize): void {
  let carry: u64 = 0;
  for (let at = 0; at < width; at += 8) {
    const sum = load<u64>(a + at) + load<u64>(b + at) + carry + shortfall * EACH_BYTE;
    store<u64>(target + at, sum - ((sum >> 7) & EACH_BYTE) * shortfall);
    carry = ~sum >> 63;
  }
}

export function digitOf(value: usize, place: i32): i32 {
  return load<u8>(value + place);
}

/** How many of the last digits remain once the digits that `a` and `b` begin with alike are taken off. */
export function unsharedLength(a: usize, b: usize): i32 {
  for (let at = width - 8; at >= 0; at -= 8) {
    const difference = load<u64>(a + at) ^ load<u64>(b + at);
    if (difference !== 0) return at + 8 - ((<i32>clz(difference)) >> 3);
  }
  return 0;
}
