/** How many ways there are to fill `size` places from `symbols` symbols when order does not matter. */
export function multisetCount(symbols: number, size: number): number {
  let count = 1;
  for (let symbol = 1; symbol < symbols; symbol++) count = Math.round((count * (size + symbol)) / symbol);
  return count;
}

/** Numbers the multisets of one size from 0. A multiset is how often each symbol stands. */
export class Multisets {
  readonly count: number;
  /** For each symbol and number of places, how many multisets fill those places with it and the symbols after it. */
  private readonly fillings: Int32Array;

  constructor(
    readonly symbols: number,
    readonly size: number,
  ) {
    this.count = multisetCount(symbols, size);
    this.fillings = Int32Array.from({ length: symbols * (size + 1) }, (_, at) =>
      multisetCount(symbols - Math.floor(at / (size + 1)), at % (size + 1)),
    );
  }

  rankOf(counts: Int32Array): number {
    const { fillings, symbols, size } = this;
    let rank = 0;
    for (let symbol = 0, row = 0, left = size; symbol < symbols - 1; symbol++, row += size + 1) {
      rank += fillings[row + left]!;
      left -= counts[symbol]!;
      rank -= fillings[row + left]!;
    }
    return rank;
  }

  /** Writes the multiset of that rank into `counts`. */
  unrank(rank: number, counts: Int32Array): Int32Array {
    const { fillings, symbols, size } = this;
    let [rest, left] = [rank, size];
    for (let symbol = 0, row = 0; symbol < symbols - 1; symbol++, row += size + 1) {
      const all = fillings[row + left]!;
      let count = 0;
      while (count < left && all - fillings[row + left - count - 1]! <= rest) count++;
      counts[symbol] = count;
      left -= count;
      rest -= all - fillings[row + left]!;
    }
    counts[symbols - 1] = left;
    return counts;
  }

  /** In the order of their ranks. `counts` is used again for the next. */
  forEach(visit: (counts: Int32Array, rank: number) => void): void {
    const counts = new Int32Array(this.symbols);
    const last = this.symbols - 1;
    let rank = 0;
    const fill = (symbol: number, left: number): void => {
      for (let count = 0; count <= left; count++) {
        counts[symbol] = count;
        counts[last] = left - count;
        if (symbol + 1 === last) visit(counts, rank++);
        else fill(symbol + 1, left - count);
      }
    };
    fill(0, this.size);
  }
}
