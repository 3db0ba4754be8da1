import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OutgoingFile } from '@main/service/host';
import { homePath } from '@main/store/home';
import { writeWholeFile } from '@main/store/writeFile';
import type { Delivery } from '@shared/api/files';
import type { Method } from '@shared/api/method';
import { tightestClock } from '@shared/clocks/api';
import { MULCAHY_CLOCK } from '@shared/clocks/clock';
import type { ClockQuery } from '@shared/clocks/query';
import { clockSheet } from '@shared/clocks/sheet';
import { attempt, attemptAsync, type Outcome, unwrap } from '@shared/errors';
import { saveSheets } from '@shared/sheets/api';
import { app, type WebContents } from 'electron';
import { desktopHost, prepare, startService } from './desktop';
import { APP_URL } from './scheme';
import { createWindow } from './window';

const PATIENCE_MS = 60_000;

const TEN_HOURS: ClockQuery = {
  hours: 10,
  window: 3,
  sums: { kind: 'any' },
  cycling: false,
  distinctSums: false,
  values: { least: 1, most: 10 },
  copies: 1,
  pins: [],
  upTo: 'reflection',
};

/** On every such clock, some three neighbours total at least this (OEIS A066385). */
const LEAST_GREATEST_SUM = 18;

/** The page draws only once it has its settings and the last work, which is after it has loaded. */
const ONCE_A_BENCH_SHOWS = `new Promise((done) => {
  const look = () => document.querySelector('main h1') && done(true);
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
})`;

function check(claim: string, holds: boolean): void {
  if (!holds) throw new Error(`It is not true that ${claim}.`);
  console.log(`ok: ${claim}`);
}

async function saveWithoutAsking(file: OutgoingFile): Promise<Delivery> {
  const path = homePath('self-test.pdf');
  await writeWholeFile(path, file.content());
  return { kind: 'saved', path };
}

/** Goes the whole way round: page, preload, gate, service and back. */
async function callFromPage<Params, Result>(
  page: WebContents,
  method: Method<Params, Result>,
  params: NoInfer<Params>,
): Promise<Result> {
  const request = JSON.stringify({ id: method.name, method: method.name, params });
  return unwrap((await page.executeJavaScript(`window.deckwright.request(${request})`)) as Outcome<Result>);
}

async function exercise(page: WebContents): Promise<void> {
  await page.loadURL(APP_URL);
  check('the page draws', (await page.executeJavaScript(ONCE_A_BENCH_SHOWS)) === true);
  check('the preload runs', (await page.executeJavaScript('window.deckwright?.host')) === 'electron');

  const tightest = await callFromPage(page, tightestClock, { query: TEN_HOURS, by: 'most' });
  check('a search on a thread answers', tightest.clock !== null && tightest.most === LEAST_GREATEST_SUM);

  const saved = await callFromPage(page, saveSheets, { sheets: [clockSheet(MULCAHY_CLOCK, 4)], paper: 'a4' });
  check(
    'a PDF is written',
    saved.kind === 'saved' && (await readFile(saved.path, 'latin1')).startsWith('%PDF'),
  );
}

function firstTrouble(page: WebContents): Promise<never> {
  return new Promise((_resolve, reject) => {
    const fail = (message: string) => reject(new Error(message));
    page.on('preload-error', (_event, _path, error) => fail(`The preload failed: ${error.message}`));
    page.on('render-process-gone', (_event, { reason }) => fail(`The page was lost: ${reason}.`));
    page.on('console-message', ({ level, message }) => {
      if (level === 'error') fail(`The page logged an error: ${message}`);
    });
  });
}

async function run(): Promise<void> {
  prepare();
  const service = await startService({ ...desktopHost, saveFile: saveWithoutAsking });
  const page = createWindow().webContents;
  await Promise.race([firstTrouble(page), exercise(page)]).finally(() => service.close());
}

/** Tries the real shell in a home of its own, prints a verdict, and exits with 0 or 1. */
export async function runSelfTest(): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), 'deckwright-self-test-'));
  process.env.DECKWRIGHT_HOME = home;
  const timeout = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error('It took too long.')), PATIENCE_MS).unref();
  });
  const outcome = await attemptAsync(() => Promise.race([run(), timeout]));
  console.log(outcome.ok ? 'Self-test passed.' : `Self-test failed. ${outcome.failure.message}`);
  // On Windows, Chromium holds its profile until it exits.
  attempt(() => rmSync(home, { recursive: true, force: true }));
  app.exit(outcome.ok ? 0 : 1);
}
