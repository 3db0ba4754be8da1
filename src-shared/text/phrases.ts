/** `1234567` → `1,234,567`. Decimal strings are read exactly. */
export function grouped(count: number | bigint | string): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `counted(1, 'card')` → `1 card`; `counted(2000, 'card')` → `2,000 cards`. */
export function counted(count: number | bigint | string, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${String(count) === '1' ? one : many}`;
}

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** `four`, `twelve`, `13`. */
export function inWords(number: number): string {
  return SMALL_NUMBERS[number] ?? String(number);
}

/** `1st`, `22nd`, `113th`. */
export function ordinal(place: number | bigint): string {
  const lastTwo = Math.abs(Number(BigInt(place) % 100n));
  const suffix = lastTwo >= 11 && lastTwo <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][lastTwo % 10] ?? 'th');
  return `${grouped(place)}${suffix}`;
}

/** `25, 26 or 27`. */
export function listed(items: readonly (string | number | bigint)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function clipped(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

const LONGEST_QUOTE = 40;

/** A user's own words inside a message, shortened so that the message stays one readable line. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, LONGEST_QUOTE * 2 + 1).replace(/[\p{Cc}\s]+/gu, ' ')];
  return `"${characters.slice(0, LONGEST_QUOTE).join('')}${characters.length > LONGEST_QUOTE ? '…' : ''}"`;
}
