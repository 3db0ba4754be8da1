import { listed } from '../text/phrases';
import { betterGroup, type Letter, type Mnemonic, OPEN_ROW, works } from './mnemonic';
import { whyNoPattern } from './size';
import { groupName, groupsName, times } from './wording';

/** What a mnemonic means at the table, in a sentence or two. */
export function verdictOn(mnemonic: Mnemonic): string {
  const { words, rows, letters, group, alphabet } = mnemonic;
  if (works(mnemonic)) {
    return `It works for ${rows * letters} cards: the rows that a spectator points to name one of ${alphabet.length} ${groupsName(group)}.`;
  }
  const better = betterGroup(mnemonic);
  if (better) return `It does not work for ${groupsName(group)}, but it does for ${groupsName(better)}.`;
  const noPattern = whyNoPattern(mnemonic);
  if (noPattern) return `It does not work: ${noPattern}`;
  const opening = words.includes(OPEN_ROW)
    ? `Row ${words.indexOf(OPEN_ROW) + 1} is open`
    : 'It does not work';
  return `${opening}. Each letter must stand ${times(group)}, and no two in the same rows.`;
}

/** `1 and 3`, or `2 only`. */
export function answerOf({ rows }: Letter): string {
  return rows.length === 1 ? `${rows[0]! + 1} only` : listed(rows.map((row) => row + 1));
}

/** Where a letter's cards lie: `row 1 card 2, row 3 card 4`, or `row 2 cards 1 and 3`. */
export function placesOf({ rows, spots }: Letter): string {
  return rows
    .map((row) => {
      const columns = spots.filter((spot) => spot.row === row).map(({ column }) => column + 1);
      return `row ${row + 1} ${columns.length === 1 ? 'card' : 'cards'} ${listed(columns)}`;
    })
    .join(', ');
}

/** In the order in which a performer would look the rows up. */
export function byAnswer({ alphabet }: Mnemonic): Letter[] {
  const compare = (a: Letter, b: Letter) =>
    a.rows.map((row, at) => row - (b.rows[at] ?? -1)).find(Boolean) ?? -1;
  return alphabet.toSorted(compare);
}

/** What to say when the rows that were named hold no group. */
export function noSuchAnswer({ group }: Mnemonic): string {
  return `No ${groupName(group)} lies in just those rows.`;
}
