import { readdirSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { browserTest, sharedBrowser } from '../../../support/browserTest.mjs';
import { bootElectron, eventually } from '../../../support/electron/boot.mjs';
import { chromiumRenderer } from '../../../support/electron/renderers.mjs';

afterEach(() => vi.restoreAllMocks());

async function selfTest(renderer, meanwhile = () => {}) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const { machine, electron, home } = bootElectron({ args: ['--self-test'], renderer });
  const { webContents } = await eventually(() => electron.BrowserWindow.getAllWindows()[0]);
  meanwhile(webContents);
  await eventually(() => machine.exitCode !== undefined);
  return { code: machine.exitCode, lines: log.mock.calls.flat(), home };
}

browserTest('the self-test passes with the real page, and leaves the user’s data alone', async () => {
  const { code, lines, home } = await selfTest(await chromiumRenderer(await sharedBrowser()));
  expect(lines).toEqual([
    'ok: the page draws',
    'ok: the preload runs',
    'ok: a search on a thread answers',
    'ok: a PDF is written',
    'Self-test passed.',
  ]);
  expect(code).toBe(0);
  expect(readdirSync(home)).toEqual([]);
});

test.each([
  ['preload-error', [{}, 'preload.cjs', new Error('No module.')], 'The preload failed: No module.'],
  ['render-process-gone', [{}, { reason: 'oom' }], 'The page was lost: oom.'],
  ['console-message', [{ level: 'error', message: 'Refused.' }], 'The page logged an error: Refused.'],
])('the self-test fails on %s', async (event, args, message) => {
  const stillLoading = { load: () => new Promise(() => {}) };
  const { code, lines } = await selfTest(stillLoading, (page) => page.emit(event, ...args));
  expect([code, lines]).toEqual([1, [`Self-test failed. ${message}`]]);
});
