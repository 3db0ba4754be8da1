// A move is a table that gives, for each byte of the new order, the byte of the old one that it comes from.

/** Up to this stride a table holds bytes, for SIMD; above it, 16-bit numbers. A number past the order gives 0. */
export const WIDEST_SWIZZLE: usize = 128;

function picked(order: usize, sources: v128, offset: usize): v128 {
  return i8x16.swizzle(v128.load(order + offset), i8x16.sub(sources, i8x16.splat(<i8>offset)));
}

function rearrangeDeck(order: usize, table: usize, target: usize): void {
  for (let offset: usize = 0; offset < 64; offset += 16) {
    const sources = v128.load(table + offset);
    const upper = v128.or(picked(order, sources, 0), picked(order, sources, 16));
    const lower = v128.or(picked(order, sources, 32), picked(order, sources, 48));
    v128.store(target + offset, v128.or(upper, lower));
  }
}

function rearrangeByChunks(order: usize, table: usize, target: usize, stride: usize): void {
  for (let offset: usize = 0; offset < stride; offset += 16) {
    const sources = v128.load(table + offset);
    let chunk = i8x16.splat(0);
    for (let from: usize = 0; from < stride; from += 16) chunk = v128.or(chunk, picked(order, sources, from));
    v128.store(target + offset, chunk);
  }
}

function rearrangeByBytes(order: usize, table: usize, target: usize, stride: usize): void {
  for (let offset: usize = 0; offset < stride; offset++) {
    const source = <usize>load<u16>(table + (offset << 1));
    store<u8>(target + offset, source < stride ? load<u8>(order + source) : 0);
  }
}

export function rearrange(order: usize, table: usize, target: usize, stride: usize): void {
  if (stride === 64) rearrangeDeck(order, table, target);
  else if (stride <= WIDEST_SWIZZLE) rearrangeByChunks(order, table, target, stride);
  else rearrangeByBytes(order, table, target, stride);
}
