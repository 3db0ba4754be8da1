import { z } from 'zod';
import type { Delivery } from '../api/files';
import { method } from '../api/method';
import type { Layout } from './page';
import { sheetsSchema } from './schema';
import { PAPERS } from './sheet';

/** Several sheets are bound as one PDF, each starting on a new page. */
export const printJobSchema = z.object({ sheets: sheetsSchema, paper: z.enum(PAPERS) });
export type PrintJob = z.infer<typeof printJobSchema>;

export const previewSheets = method('sheets.preview', printJobSchema).returning<Layout>();
export const saveSheets = method('sheets.save', printJobSchema).returning<Delivery>();
export const printSheets = method('sheets.print', printJobSchema).returning<Delivery>();
