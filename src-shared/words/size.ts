import { inField } from '../errors';
import { counted } from '../text/phrases';
import { type Bounds, readWholeNumber } from '../text/wholeNumber';
import { GROUP, LETTERS, ROWS, SEARCH_GROUP, SEARCH_LETTERS, SEARCH_ROWS } from './limits';
import { groupsName } from './wording';

export interface Size {
  readonly rows: number;
  /** In each row. */
  readonly letters: number;
  /** How many cards a spectator remembers. */
  readonly group: number;
}

export interface TypedSize {
  readonly rows: string;
  readonly letters?: string;
  readonly group?: string;
}

type SizeBounds = Readonly<Record<keyof Size, Bounds<number>>>;

export const PATTERN_SIZES: SizeBounds = { rows: ROWS, letters: LETTERS, group: GROUP };
export const SEARCH_SIZES: SizeBounds = { rows: SEARCH_ROWS, letters: SEARCH_LETTERS, group: SEARCH_GROUP };

export function canBeSearched(size: Size): boolean {
  return (['rows', 'letters', 'group'] as const).every((key) => size[key] <= SEARCH_SIZES[key].most);
}

export function usualLetters(rows: number, group: number): number {
  return group === 2 ? rows + 1 : 2 * group;
}

export function readGroup(typed = '', bounds: Bounds<number> = GROUP): number {
  return inField('group', () =>
    readWholeNumber(typed.trim() || '2', 'The number of cards in a group', bounds),
  );
}

export function readSize(typed: TypedSize, bounds: SizeBounds): Size {
  const rows = inField('rows', () => readWholeNumber(typed.rows, 'The number of rows', bounds.rows));
  const group = readGroup(typed.group, bounds.group);
  const letters = inField('letters', () =>
    readWholeNumber(
      typed.letters?.trim() || String(usualLetters(rows, group)),
      'The number of letters in a row',
      bounds.letters,
    ),
  );
  return { rows, letters, group };
}

/** Every row and every two rows name a pair, as in MUTUS DEDIT NOMEN COCIS. */
export function isFullPairs({ rows, letters, group }: Size): boolean {
  return group === 2 && letters === rows + 1;
}

/** Which is also how many different letters a mnemonic has. */
export function groupCount({ rows, letters, group }: Size): number {
  return (rows * letters) / group;
}

export function describeSize({ rows, letters, group }: Size): string {
  return `${groupsName(group)} in ${rows} rows of ${letters}`;
}

function possibleAnswers({ rows, group }: Size): number {
  let total = 0;
  for (let named = 1, ways = rows; named <= group; named++) {
    total += ways;
    ways = (ways * (rows - named)) / (named + 1);
  }
  return total;
}

/** Why no letters at all could make a mnemonic of this size. */
export function whyNoPattern(size: Size): string | undefined {
  const { rows, letters, group } = size;
  const cards = `${rows} rows of ${letters} hold ${rows * letters} cards`;
  if (!Number.isInteger(groupCount(size))) return `${cards}, which do not divide into ${groupsName(group)}.`;
  if (groupCount(size) <= possibleAnswers(size)) return undefined;
  return `${cards}, but so few rows can tell only ${counted(possibleAnswers(size), 'group')} apart, not ${groupCount(size)}.`;
}
