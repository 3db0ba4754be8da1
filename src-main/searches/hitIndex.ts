import type { Lines } from './answer';
import { firstLines, parseLines } from './lines';

interface Landmark {
  readonly line: number;
  readonly offset: number;
}

/** Reads any page of JSON Lines that only ever grow, remembering enough of the way to get there quickly again. */
export class HitIndex {
  private readonly landmarks: Landmark[] = [{ line: 0, offset: 0 }];

  /** @param readFrom Whole lines, from an offset at which one of its own pieces has ended. */
  async page(readFrom: (offset: number) => Lines, start: number, count: number): Promise<unknown[]> {
    let { line, offset } = this.landmarks.findLast((landmark) => landmark.line <= start)!;
    const hits: unknown[] = [];
    for await (const lines of readFrom(offset)) {
      const skipped = firstLines(lines, start - line);
      const taken = firstLines(lines.subarray(skipped.lines.length), count - hits.length);
      hits.push(...parseLines(taken.lines));
      if (hits.length === count) break;
      line += skipped.count + taken.count;
      offset += lines.length;
      if (offset > this.landmarks.at(-1)!.offset) this.landmarks.push({ line, offset });
    }
    return hits;
  }
}
