import { renameSync, rmSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll, listPackage } from '@electron/asar';
import { expect } from 'vitest';
import { PROJECT, temporaryFolder } from '../support/cli.mjs';
import { testNeeding } from '../support/needs.mjs';
import { expectToWork, run } from './installed.mjs';

const linuxTest = testNeeding(process.platform === 'linux', 'the placeholder runtime is for Linux');

/** Not Electron: a script that hands its arguments to Node. */
function placeholderRuntime() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'resources'));
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\nexec "${process.execPath}" "$@"\n`, { mode: 0o755 });
  return folder;
}

linuxTest('the files of the real app.asar search, serve and print, through the launcher', async () => {
  const output = temporaryFolder();
  const settings = [`-c.electronDist=${placeholderRuntime()}`, `-c.directories.output=${output}`];
  await run(join(PROJECT, 'node_modules/.bin/electron-builder'), ['--linux', '--dir', ...settings], {
    cwd: PROJECT,
  });

  const resources = join(output, 'linux-unpacked', 'resources');
  const archive = join(resources, 'app.asar');
  const listed = listPackage(archive, {});
  expect(listed).toEqual(
    expect.arrayContaining([
      '/out/main/electron.cjs',
      '/out/preload/preload.cjs',
      '/out/renderer/index.html',
    ]),
  );
  expect(listed.filter((path) => /^\/(src-|test|node_modules\/(electron|vite)$)/.test(path))).toEqual([]);

  // Node cannot see into an archive as Electron does, so a folder of the same name takes its place.
  extractAll(archive, `${archive}.folder`);
  rmSync(archive);
  renameSync(`${archive}.folder`, archive);
  const link = join(temporaryFolder(), 'deckwright');
  symlinkSync(join(resources, 'bin', 'deckwright'), link);
  await expectToWork(link);
});
