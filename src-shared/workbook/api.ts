import { z } from 'zod';
import type { Delivery } from '../api/files';
import { method, topic } from '../api/method';
import { type Benches, benchesSchema } from './workbook';

const id = z.string().max(100);
const title = z.string().max(255);

/** A file that the user has chosen. The page knows it by `id`; only the service knows its path. */
export const workbookFileSchema = z.object({
  id,
  /** Tells whether something else has written the file since. */
  stamp: z.string().max(100),
});
export type WorkbookFile = z.infer<typeof workbookFileSchema>;

export interface OpenedWorkbook {
  readonly title: string;
  readonly benches: Benches;
  readonly file?: WorkbookFile;
}

export interface RecentWorkbook {
  readonly id: string;
  readonly title: string;
  readonly folder: string;
}

/** The work in the window, which is stored as it happens so that it survives a crash. */
export interface Draft extends OpenedWorkbook {
  readonly unsaved: boolean;
  readonly revision: string;
}

export const readDraft = method('workbook.readDraft', z.object({})).returning<Draft | null>();

export const writeDraft = method(
  'workbook.writeDraft',
  z.object({
    title,
    benches: benchesSchema,
    file: workbookFileSchema.optional(),
    unsaved: z.boolean(),
    /** `<page>-<count>`. */
    revision: z.string().regex(/^[0-9a-f-]{1,60}$/),
    /** The revision that this page last read or wrote. Unsaved work of any other is set aside, not replaced. */
    replaces: id.optional(),
  }),
).returning<{ readonly setAside?: string; readonly recent: readonly RecentWorkbook[] }>();

/** Asks the user for a file. Only the desktop has a dialog; a browser's page reads the file itself. */
export const chooseWorkbook = method('workbook.choose', z.object({})).returning<OpenedWorkbook | null>();

export const openWorkbook = method('workbook.open', z.object({ id })).returning<OpenedWorkbook>();

/** Without `file`, the user is asked where. */
export const saveWorkbook = method(
  'workbook.save',
  z.object({ title, benches: benchesSchema, file: workbookFileSchema.optional() }),
).returning<{ readonly delivery: Delivery; readonly title: string; readonly file?: WorkbookFile }>();

/** The id of the file that the system last handed over, by double click or drop, if it is still to be opened. */
export const takeHandedWorkbook = method('workbook.takeHanded', z.object({})).returning<string | null>();

export const workbookHanded = topic<null>('workbook.handed');
export const recentWorkbookPicked = topic<string>('workbook.recentPicked');
