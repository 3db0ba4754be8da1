import { z } from 'zod';
import { validate } from '../api/method';
import { numberedList } from '../sheets/blocks';
import { MOST_SHEETS } from '../sheets/limits';
import { sheetSchema } from '../sheets/schema';
import type { Sheet } from '../sheets/sheet';
import { counted, grouped } from '../text/phrases';

/** One place is kept for the running order. */
const MOST_SET_SHEETS = MOST_SHEETS - 1;
const MOST_SET_CHARACTERS = 500_000;

/** An entry is the sheet as it was when it was added, so later work on its bench leaves the set alone. */
export const setEntriesSchema = z
  .array(z.object({ sheet: sheetSchema }))
  .refine(
    (entries) => entries.length <= MOST_SET_SHEETS,
    `A set list can hold at most ${MOST_SET_SHEETS} sheets.`,
  )
  .refine(
    (entries) => JSON.stringify(entries).length <= MOST_SET_CHARACTERS,
    `That is too much for the set list: it can hold about ${grouped(MOST_SET_CHARACTERS)} characters.`,
  );

export type SetEntry = z.infer<typeof setEntriesSchema>[number];

/** Throws InputError if they do not fit. */
export function withSheets(entries: readonly SetEntry[], sheets: readonly Sheet[]): SetEntry[] {
  return validate(setEntriesSchema, [...entries, ...sheets.map((sheet) => ({ sheet }))]);
}

export function runningOrder(title: string, sheets: readonly Sheet[]): Sheet {
  const items = sheets.map(({ title, subtitle }) => [
    { bold: title },
    ...(subtitle ? [`\n${subtitle}`] : []),
  ]);
  return {
    title: title.trim() || 'Set list',
    subtitle: `Running order: ${counted(sheets.length, 'sheet')}`,
    blocks: [numberedList(items)],
  };
}
