import { writeSheetPdf } from '@main/pdf/writeSheetPdf';
import { Service } from '@main/service/service';
import { InputError } from '@shared/errors';
import { previewSheets, printSheets, saveSheets } from '@shared/sheets/api';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../support/cli.mjs';
import { readPdf } from '../../support/pdf';
import { CUTTING, FLOWING, sheetOf } from '../../support/pdfSamples';

const keep = (kind) => async (file) => ({ kind, name: file.name, bytes: Buffer.concat([...file.content()]) });
const service = new Service({ saveFile: keep('saved'), printFile: keep('opened') });

test('the saved PDF holds what the preview showed, where it showed it', async () => {
  const job = { sheets: [FLOWING, CUTTING], paper: 'letter' };
  const preview = await service.call(previewSheets, job);
  const { pages } = await readPdf((await service.call(saveSheets, job)).bytes);
  expect(pages).toHaveLength(preview.pages.length);
  preview.pages.forEach((marks, place) => {
    const { text, cards } = pages[place];
    for (const mark of marks.filter(({ kind }) => kind === 'text')) {
      expect(text.replace(/\s/g, '')).toContain(mark.text.replace(/\s/g, ''));
    }
    expect(cards.map(({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2])).toEqual(
      marks
        .filter(({ kind }) => kind === 'card')
        .map(({ x, y }) => [expect.closeTo(x, 1), expect.closeTo(y, 1)]),
    );
  });
});

test('Print hands the host a PDF named after the sheet', async () => {
  const { kind, name, bytes } = await service.call(printSheets, { sheets: [sheetOf()], paper: 'a4' });
  expect([kind, name, (await readPdf(bytes)).title]).toEqual(['opened', 'Sample.pdf', 'Sample']);
});

const nested = (depth) => ({ kind: 'columns', columns: [depth > 0 ? [nested(depth - 1)] : []] });

test.each([
  [[], 'There is nothing to print.'],
  [Array(101).fill(sheetOf()), 'One PDF can hold at most 100 sheets.'],
  [[{ title: 'x'.repeat(501), blocks: [] }], "A sheet's title can be at most 500 characters long."],
  [[sheetOf({ kind: 'ring', faces: Array(65).fill(1) })], 'A printed ring can hold at most 64 cards.'],
  [[sheetOf({ kind: 'cards', faces: ['1X'] })], 'That is not a card.'],
  [[sheetOf({ kind: 'paragraph', text: 'x'.repeat(1e6) })], 'about 1,000,000 characters'],
  [[sheetOf({ kind: 'cutOuts', faces: Array(1300).fill(1) })], 'at most 200 pages'],
  [[sheetOf(nested(5))], 'nests its blocks too deeply'],
])('refusal %#', async (sheets, message) => {
  const { failure } = await service.request({
    id: '1',
    method: 'sheets.preview',
    params: { sheets, paper: 'a4' },
  });
  expect(failure).toMatchObject({ kind: 'input', message: expect.stringContaining(message) });
});

test('a file is written whole, with its warnings, and nothing beside it', async () => {
  const folder = temporaryFolder();
  const warnings = await writeSheetPdf(join(folder, 'a.pdf'), [{ title: '魔', blocks: [] }], 'a4');
  expect(warnings).toEqual([expect.stringContaining('U+9B54')]);
  expect(readdirSync(folder)).toEqual(['a.pdf']);
  expect((await readPdf(join(folder, 'a.pdf'))).pages).toHaveLength(1);
});

test('a folder that cannot be written is named', async () => {
  const writing = writeSheetPdf(join(temporaryFolder(), 'absent', 'a.pdf'), [sheetOf()], 'a4');
  await expect(writing).rejects.toThrow(InputError);
  await expect(writing).rejects.toThrow(/absent/);
});
