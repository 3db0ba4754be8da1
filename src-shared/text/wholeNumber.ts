import { InputError } from '../errors';
import { grouped, quoted } from './phrases';

export interface Bounds<Bound> {
  readonly least: Bound;
  readonly most: Bound;
}

const PLAIN = /^[-+]?(\d+|\d{1,3}([,_ \u00a0\u202f]\d{3})+)$/;
const POWER = /^(\d{1,9})(\^|e)(\d+)$/i;
const LARGEST_EXPONENT = 10_000n;

function parse(text: string): bigint | 'huge' | undefined {
  if (PLAIN.test(text)) return BigInt(text.replace(/[^-\d]/g, ''));
  const [, base, operator, exponent] = POWER.exec(text) ?? [];
  if (base === undefined || exponent === undefined) return undefined;
  if (BigInt(exponent) > LARGEST_EXPONENT) return 'huge';
  return operator === '^' ? BigInt(base) ** BigInt(exponent) : BigInt(base) * 10n ** BigInt(exponent);
}

function describeBound(bound: bigint): string {
  return /^10{10,}$/.test(String(bound)) ? `10^${String(bound).length - 1}` : grouped(bound);
}

/**
 * Reads `52`, `1,000,000`, `10^18` or `2e6`.
 * @param subject Opens the message, as in "The number of hours must be …".
 */
export function readBigWholeNumber(text: string, subject: string, { least, most }: Bounds<bigint>): bigint {
  const typed = text.trim().replace('−', '-');
  const range = `from ${describeBound(least)} to ${describeBound(most)}`;
  if (typed === '') throw new InputError(`${subject} is missing: give a whole number ${range}.`);
  const value = parse(typed);
  if (value === undefined) throw new InputError(`${subject} must be a whole number, not ${quoted(typed)}.`);
  if (value === 'huge' || value < least || value > most) {
    throw new InputError(`${subject} must be ${range}, not ${quoted(typed)}.`);
  }
  return value;
}

export function readWholeNumber(text: string, subject: string, { least, most }: Bounds<number>): number {
  return Number(readBigWholeNumber(text, subject, { least: BigInt(least), most: BigInt(most) }));
}
