import { shortName, type Face } from '../cards/card';
import { counted, grouped, listed, ordinal } from '../text/phrases';
import type { SizesQuery } from './design/searches';
import { describeTarget } from './design/target';
import type { TableDeal } from './table';

const MOST_NAMED = 13;
const MOST_DIGITS_GROUPED = 24;

/** Commas only help while the eye can still count them. */
export function bigNumber(value: bigint | string): string {
  const digits = String(value);
  if (digits.length <= MOST_DIGITS_GROUPED) return grouped(digits);
  return /^10+$/.test(digits) ? `10^${digits.length - 1}` : digits;
}

export function cardsNamed(faces: readonly Face[]): string {
  const names = faces.map(shortName);
  return (names.length <= MOST_NAMED ? names : [...names.slice(0, 6), '…', ...names.slice(-2)]).join(' ');
}

export function dealVerdict({ dealt, turns }: TableDeal): string {
  const { card, place } = turns.at(-1)!;
  return `This packet deals ${cardsNamed(dealt)}. The last card, ${shortName(card)}, starts ${place === 1 ? 'on top' : `${ordinal(place)} from the top`}.`;
}

/** Why a packet does not deal what was wanted, if it does not. */
export function mismatch({ dealt }: TableDeal, wanted: readonly Face[]): string | undefined {
  if (dealt.length !== wanted.length) {
    return `The packet holds ${counted(dealt.length, 'card')}, and ${grouped(wanted.length)} are named.`;
  }
  const turn = dealt.findIndex((card, at) => card !== wanted[at]);
  if (turn < 0) return undefined;
  return `The ${ordinal(turn + 1)} card dealt is ${shortName(dealt[turn]!)}, not ${shortName(wanted[turn]!)}.`;
}

export function restoreVerdict(period: string, pile: boolean): string {
  const how = pile ? 'Dealt face down into a pile' : 'With the first card dealt kept on top';
  return `${how}, the packet is back in its first order after ${bigNumber(period)} ${period === '1' ? 'deal' : 'deals'}.`;
}

export function describeCycleLengths(lengths: readonly (readonly [number, number])[]): string {
  return listed(lengths.map(([length, cycles]) => `${counted(cycles, 'cycle')} of ${grouped(length)}`));
}

export function sizesVerdict({ target, upTo }: SizesQuery, sizes: number | bigint): string {
  const card = describeTarget(target);
  return sizes > 0
    ? `Up to ${bigNumber(upTo)} cards, ${card} is dealt last at ${counted(sizes, 'size')} of packet.`
    : `Up to ${bigNumber(upTo)} cards, ${card} is never dealt last.`;
}
