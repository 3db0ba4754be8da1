import { listed } from '../text/phrases';

export function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}

/** What the cards that a spectator remembers are called. */
export function groupName(group: number): string {
  return ['pair', 'triple'][group - 2] ?? 'group';
}

export function groupsName(group: number): string {
  return group > 3 ? `groups of ${group}` : `${groupName(group)}s`;
}

/** `row 2`, `rows 1 and 3`, from rows that count from 0. */
export function namedRows(rows: readonly number[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows.map((row) => row + 1))}`;
}
