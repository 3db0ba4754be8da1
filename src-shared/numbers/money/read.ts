import { sum } from '../../arithmetic';
import { InputError } from '../../errors';
import { quoted } from '../../text/phrases';
import { LARGEST_AMOUNT, MOST_PIECES } from '../limits';
import { amountText, type Money } from './money';
import { readTerms } from './terms';

function withoutThousands(text: string): string {
  return text.replace(/[£$]\d{1,3}(,\d{3})+(?![\d/¢a-z])/gi, (amount) => amount.replaceAll(',', ''));
}

/** `7s 3d`, `7/3`, `$2.50`, `2 crown 3 bit`, or a plain number of the smallest unit. */
export function readAmount(text: string, money: Money): number {
  const terms = readTerms(text.replace(/(?<=\d),(?=\d{3}(?!\d))/g, '').replace(/,|\sand\s/gi, ' '), money);
  if (terms.length === 0) throw new InputError('The price is missing.');
  if (terms.length > 1 && terms.some(({ bare }) => bare)) {
    throw new InputError(`${quoted(text.trim())} is not one amount: give every part of it a unit.`);
  }
  const amount = sum(terms.map(({ times, value }) => times * value));
  if (amount <= LARGEST_AMOUNT) return amount;
  throw new InputError(`The price may be at most ${amountText(LARGEST_AMOUNT, money)}.`);
}

/**
 * The coins and notes, the greatest first. Where commas part them, `2s 6d` is one coin; in a list parted by spaces
 * alone it is two, and the half-crown is `2s6d` or `2/6`.
 */
export function readPurse(text: string, money: Money): number[] {
  if (/^\s*(nothing|none)\s*$/i.test(text)) return [];
  const items = withoutThousands(text).split(/[,;+\n]|\sand\s/i);
  const pieces: number[] = [];
  for (const item of items) {
    const groups: { times: number; value: number; unit?: number }[] = [];
    for (const { times, value, unit, attached } of readTerms(item, money)) {
      const last = groups.at(-1);
      const continues =
        times === 1 && (attached || items.length > 1) && (unit ?? Infinity) < (last?.unit ?? 0);
      if (last && continues) Object.assign(last, { value: last.value + value, unit });
      else groups.push({ times, value, unit });
    }
    for (const { times, value } of groups) {
      if (value === 0) throw new InputError('A coin must be worth something.');
      if (value > LARGEST_AMOUNT)
        throw new InputError(`A coin may be worth at most ${amountText(LARGEST_AMOUNT, money)}.`);
      if (!(pieces.length + times <= MOST_PIECES))
        throw new InputError(`A purse may hold at most ${MOST_PIECES} coins and notes.`);
      pieces.push(...Array<number>(times).fill(value));
    }
  }
  return pieces.sort((a, b) => b - a);
}
