import { stringify } from 'csv-stringify/browser/esm/sync';

export type CsvCell = string | number | bigint;

/** Text that a spreadsheet would run as a formula. Apostrophes before it count, so that the guard can be undone. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;

/**
 * Rows as CSV that is safe to open in a spreadsheet, each ended by a line feed. Text that looks like a
 * formula gains an apostrophe; numbers, negative ones too, stay numbers.
 */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): string {
  return stringify([...rows], {
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
    // Many spreadsheets split on these instead, which would start a new, unguarded cell.
    quoted_match: /[;\t\r]/,
  });
}

/** The text that `writeCsv` was given for a cell. */
export function unguardedCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
