import type { PrintJob } from '@shared/sheets/api';
import { layOut } from '@shared/sheets/layout';
import type { Layout } from '@shared/sheets/page';
import { documentTitle } from '@shared/sheets/sheet';
import { fontMeasurer } from './fonts';

export interface Pdf {
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

export function layOutJob({ sheets, paper }: PrintJob): Layout {
  return layOut(sheets, paper, fontMeasurer());
}

export async function makePdf(job: PrintJob): Promise<Pdf> {
  const layout = layOutJob(job);
  // A preview does not pay for loading pdfkit.
  const { renderPdf } = await import('./render');
  return { bytes: await renderPdf(layout, documentTitle(job.sheets)), warnings: layout.warnings };
}
