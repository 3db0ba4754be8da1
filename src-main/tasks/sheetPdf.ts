import type { PrintJob } from '@shared/sheets/api';
import { defineTask } from '../engine/task';

export const task = defineTask('sheetPdf', async (job: PrintJob) =>
  (await import('../pdf/makePdf')).makePdf(job),
);
