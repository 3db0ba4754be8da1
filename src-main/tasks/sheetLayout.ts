import type { PrintJob } from '@shared/sheets/api';
import { defineTask } from '../engine/task';

// Imported here, so that the main thread never loads the fonts' library.
export const task = defineTask('sheetLayout', async (job: PrintJob) =>
  (await import('../pdf/makePdf')).layOutJob(job),
);
