import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Service } from '@main/service/service';
import { readSettings, writeSettings } from '@shared/app/settings';
import { readDraft, writeDraft } from '@shared/workbook/api';
import { readWorkbook, writeWorkbook } from '@shared/workbook/workbook';
import { afterEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../support/cli.mjs';

function start() {
  const home = temporaryFolder();
  vi.stubEnv('DECKWRIGHT_HOME', home);
  return { home, service: new Service({}) };
}

afterEach(() => vi.unstubAllEnvs());

const draft = (revision, notes, replaces) => ({
  title: 'T',
  benches: { notes },
  unsaved: true,
  revision,
  replaces,
});

test('a window replaces its own draft, and sets aside that of another', async () => {
  const { service } = start();
  await service.call(writeDraft, draft('aaaaaaaa-1', 'first'));
  expect(
    (await service.call(writeDraft, draft('aaaaaaaa-2', 'second', 'aaaaaaaa-1'))).setAside,
  ).toBeUndefined();
  const { setAside } = await service.call(writeDraft, draft('bbbbbbbb-1', 'other', 'aaaaaaaa-1'));
  expect(readWorkbook(readFileSync(setAside), 'aside').benches).toEqual({ notes: 'second' });
  expect((await service.call(readDraft, {})).benches).toEqual({ notes: 'other' });
});

test('saved work whose file cannot be found again comes back as unsaved', async () => {
  const { service } = start();
  const file = { id: 'forgotten', stamp: '' };
  await service.call(writeDraft, { ...draft('aaaaaaaa-1', 'only copy'), unsaved: false, file });
  expect(await service.call(readDraft, {})).toMatchObject({ unsaved: true, file: undefined });
});

test('a bad setting costs only itself, and those of a later release are kept', async () => {
  const { service, home } = start();
  const path = join(home, 'settings.json');
  writeFileSync(path, '{"version": 1, "paper": "letter", "theme": "sepia", "sound": true}');
  expect(await service.call(readSettings, {})).toEqual({ paper: 'letter' });
  await service.call(writeSettings, { paper: 'a4' });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1, sound: true, paper: 'a4' });
});

test('settings that are not JSON are set aside before they are replaced', async () => {
  const { service, home } = start();
  writeFileSync(join(home, 'settings.json'), '{"paper": "let');
  expect(await service.call(readSettings, {})).toEqual({});
  await service.call(writeSettings, { theme: 'dark' });
  expect(readFileSync(join(home, 'set-aside', 'settings.json'), 'utf8')).toBe('{"paper": "let');
});

test('a workbook reads the same after Notepad has saved it', () => {
  const benches = { notebook: { notes: 'Père Noël ♥' } };
  const text = `\ufeff${writeWorkbook(benches).replaceAll('\n', '\r\n')}`;
  for (const encoding of ['utf8', 'utf16le']) {
    expect(readWorkbook(Buffer.from(text, encoding), 'w').benches).toEqual(benches);
  }
});
