import { findChromium, launchChromium, NO_CHROMIUM, openApp } from '../support/browser.mjs';
import { CLI } from '../support/cli.mjs';
import { timeProgram } from './support/programs.mjs';
import { formatSeconds, median } from './support/report.mjs';

export const title = 'Starting up';

const COMMAND_RUNS = 21;
const APP_RUNS = 5;
const CHECK = [CLI, 'clock', 'check', '1 5 9 10 2 6 7 11 3 4 8 12', '--window', 4];

/** From starting `serve` until the first bench shows its clock and the results of its search. */
async function timeFirstBench() {
  const browser = await launchChromium();
  const times = [];
  while (times.length < APP_RUNS) {
    const start = performance.now();
    const app = await openApp({ browser });
    await app.page.waitForFunction(() => document.querySelector('[role=option] svg'));
    times.push((performance.now() - start) / 1000);
    await app.close();
  }
  await browser.close();
  return median(times);
}

export async function run(report) {
  // Reading extra certificates slows every start of Node, which would flatter the ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const pairs = Array.from({ length: COMMAND_RUNS }, () =>
    [['-e', 0], CHECK].map((args) => timeProgram(process.execPath, args, { env }).seconds),
  );
  const [bare, check] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  const row = report.table(['What', 'Median']);
  row(['node -e 0', formatSeconds(bare)]);
  row(['deckwright clock check', formatSeconds(check)]);
  row([
    'serve, to a usable first bench',
    findChromium() ? formatSeconds(await timeFirstBench()) : NO_CHROMIUM,
  ]);
  report.target('clock check against node -e 0', check / bare, { atMost: 4 });
}
