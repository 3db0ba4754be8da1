import { validate } from '@shared/api/method';
import { printJobSchema } from '@shared/sheets/api';
import type { Paper, Sheet } from '@shared/sheets/sheet';
import { writeWholeFile } from '../store/writeFile';
import { makePdf } from './makePdf';

/** For the command line, which has no window to keep alive. Resolves to the warnings. */
export async function writeSheetPdf(
  path: string,
  sheets: readonly Sheet[],
  paper: Paper,
): Promise<readonly string[]> {
  const { bytes, warnings } = await makePdf(validate(printJobSchema, { sheets, paper }));
  await writeWholeFile(path, [bytes]);
  return warnings;
}
