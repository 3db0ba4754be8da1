import type { Face } from '../../cards/card';
import type { Target } from './target';

/** Tests a repeating pattern of up to 30 moves. Bit i of `deals` is set when move i + 1 is a D; at least one is. */
export type Trial = (deals: number, length: number) => boolean;

function bitsSet(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function runsOfCandidate(deals: number, length: number): number[] {
  const letters = Array.from({ length }, (_, move) => ((deals >> move) & 1 ? 'D' : 'U'));
  return letters
    .join('')
    .split('D')
    .map((run) => run.length);
}

export function leavesLast(target: Target, least: number, most: number): Trial {
  return (deals, length) => {
    const each = bitsSet(deals);
    for (let size = most; size >= least; size--) {
      let move = (target === 'bottom' ? size : target) - 1;
      for (;;) {
        const periods = (move / length) | 0;
        const bit = 1 << (move - periods * length);
        const held = size - periods * each - bitsSet(deals & (bit - 1));
        if (held === 1) break;
        if (deals & bit) return false;
        move += held;
      }
    }
    return true;
  };
}

export function dealsInOrder(packet: readonly Face[], wanted: readonly Face[]): Trial {
  const [cards, order] = [packet, wanted].map((faces) => faces.map((face) => packet.indexOf(face)));
  const size = packet.length;
  const putUnder: number[] = [];
  return (deals, length) => {
    for (let move = 0, dealt = 0; dealt < size; move++) {
      const card = move < size ? cards![move]! : putUnder[move - size]!;
      if (!((deals >> (move % length)) & 1)) putUnder[move - dealt] = card;
      else if (card !== order![dealt++]) return false;
    }
    return true;
  };
}
