import type { OutgoingFile } from '@main/service/host';
import { Service } from '@main/service/service';
import { writeWholeFile } from '@main/store/writeFile';
import { unwrap } from '@shared/errors';
import type { Paper, Sheet } from '@shared/sheets/sheet';

/** The app's own Save, with `--pdf` standing in for the dialog. */
export async function saveSheet(sheet: Sheet, paper: Paper, path: string): Promise<void> {
  const save = async (file: OutgoingFile) => {
    await writeWholeFile(path, file.content());
    return { kind: 'saved', path } as const;
  };
  const service = new Service({ saveFile: save, printFile: save, showProgress() {}, notify() {} });
  unwrap(await service.request({ id: 'pdf', method: 'sheets.save', params: { sheet, paper } }));
}
