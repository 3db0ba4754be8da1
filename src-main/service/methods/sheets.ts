import { layOutJob, makePdf } from '@main/pdf/makePdf';
import { previewSheets, type PrintJob, printSheets, saveSheets } from '@shared/sheets/api';
import { documentTitle } from '@shared/sheets/sheet';
import type { OutgoingFile } from '../host';
import { implement } from '../implementation';

async function pdfFile(job: PrintJob, signal: AbortSignal): Promise<OutgoingFile> {
  const { bytes } = await makePdf(job);
  signal.throwIfAborted();
  return { name: `${documentTitle(job.sheets)}.pdf`, content: () => [bytes] };
}

export const methods = [
  implement(previewSheets, layOutJob),
  implement(saveSheets, async (job, { host, signal }) => host.saveFile(await pdfFile(job, signal))),
  implement(printSheets, async (job, { host, signal }) => host.printFile(await pdfFile(job, signal))),
];
