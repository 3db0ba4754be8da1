import { InputError } from '../../errors';
import { grouped, listed, quoted } from '../../text/phrases';
import { readWholeNumber } from '../../text/wholeNumber';
import { LARGEST_AMOUNT, MOST_UNITS } from '../limits';

export interface NamedPiece {
  readonly name: string;
  readonly value: number;
}

/** Amounts are pence (to the farthing, which a double holds exactly), cents, or the user's own smallest unit. */
export type Money =
  | { readonly kind: 'sterling' | 'us' }
  /** The most valuable first. With none, amounts are plain numbers. */
  | { readonly kind: 'own'; readonly pieces: NamedPiece[] };

export const SHILLING = 12;
export const POUND = 240;
export const DOLLAR = 100;

const US_SIGNS = /[$¢]|\d\s*c\b|\b(cent|nickel|dime|quarter|dollar)/i;

function readPiece(text: string): NamedPiece {
  const [, name, value] = /^\s*(\p{L}[\p{L}\p{M}-]{0,29})\s*[=:](.*)$/u.exec(text) ?? [];
  if (!name || value === undefined) {
    throw new InputError(
      `Money is sterling, us, or one-word names with their values, like "crown=20, mark=5, bit=1"; not ${quoted(text.trim())}.`,
    );
  }
  return {
    name,
    value: readWholeNumber(value, `The value of ${quoted(name)}`, { least: 1, most: LARGEST_AMOUNT }),
  };
}

/** `sterling`, `us` or `crown=20, bit=1`. If it is blank, the money is told from how the `amounts` are written. */
export function readMoney(text: string, amounts: readonly string[]): Money {
  const kind = text.trim().toLowerCase();
  if (kind === 'sterling' || kind === 'us') return { kind };
  if (kind === '') {
    const typed = amounts.join(' ');
    if (US_SIGNS.test(typed)) return { kind: 'us' };
    return /[£/¼½¾]|[a-wyz]/i.test(typed) ? { kind: 'sterling' } : { kind: 'own', pieces: [] };
  }
  const pieces = text
    .split(/[,;\n]/)
    .filter((item) => item.trim())
    .map(readPiece);
  if (pieces.length > MOST_UNITS)
    throw new InputError(`A money may have at most ${MOST_UNITS} named pieces.`);
  const names = pieces.map(({ name }) => name.toLowerCase());
  const repeated = names.find((name, at) => names.indexOf(name) !== at);
  if (repeated) throw new InputError(`${quoted(repeated)} is given a value twice.`);
  return { kind: 'own', pieces: pieces.sort((a, b) => b.value - a.value) };
}

function sterlingText(amount: number): string {
  const pence = amount % SHILLING;
  const parts = [
    amount >= POUND && `£${grouped(Math.floor(amount / POUND))}`,
    amount % POUND >= SHILLING && `${Math.floor((amount % POUND) / SHILLING)}s`,
    pence > 0 && `${Math.floor(pence) || ''}${['', '¼', '½', '¾'][(pence % 1) * 4]}d`,
  ];
  return parts.filter(Boolean).join(' ') || '0d';
}

function usText(amount: number): string {
  if (amount < DOLLAR) return `${amount}¢`;
  const cents = amount % DOLLAR;
  return `$${grouped(Math.floor(amount / DOLLAR))}${cents > 0 ? `.${String(cents).padStart(2, '0')}` : ''}`;
}

function ownText(amount: number, pieces: readonly NamedPiece[]): string {
  const parts: string[] = [];
  let left = amount;
  for (const { name, value } of pieces) {
    if (left >= value) parts.push(`${Math.floor(left / value)} ${name}`);
    left %= value;
  }
  return left > 0 || amount === 0 ? String(amount) : parts.join(' ');
}

export function amountText(amount: number, money: Money): string {
  if (money.kind === 'own') return ownText(amount, money.pieces);
  return money.kind === 'us' ? usText(amount) : sterlingText(amount);
}

/** One coin or note. */
export function pieceText(value: number, money: Money): string {
  if (money.kind !== 'own') return amountText(value, money);
  return money.pieces.find((piece) => piece.value === value)?.name ?? String(value);
}

/** Each value with how often it stands, the greatest first. */
export function tallyPieces(pieces: readonly number[]): [value: number, count: number][] {
  const values = [...new Set(pieces)].sort((a, b) => b - a);
  return values.map((value) => [value, pieces.filter((piece) => piece === value).length]);
}

/** `2s 6d, 3 × 4d and 1d`. */
export function piecesText(pieces: readonly number[], money: Money): string {
  const items = tallyPieces(pieces).map(
    ([value, count]) => `${count > 1 ? `${count} × ` : ''}${pieceText(value, money)}`,
  );
  return listed(items) || 'nothing';
}

/** What a customer might offer, if the user does not say. */
export function usualNotes(money: Money): number[] {
  if (money.kind === 'own') return money.pieces.map(({ value }) => value);
  if (money.kind === 'us') return [1, 2, 5, 10, 20, 50, 100].map((dollars) => dollars * DOLLAR);
  return [1, 2, 2.5, 5, 10, 20, 100].map((shillings) => shillings * SHILLING);
}
