import { readFileSync } from 'node:fs';
import { workspace } from '../support/cli.mjs';
import { debianList } from '../support/words.mjs';
import { checkSame, compileBaseline, sharedFile, timeCommand, timeProgram } from './support/programs.mjs';
import { formatRatio, formatSeconds, Skipped } from './support/report.mjs';

export const title = 'Counting mnemonics, against backtracking with bit masks in C++';

const RACED = 'american-english-large';
const RUNS = 5;

function listFile(name) {
  const list = debianList(name);
  if (list === undefined) throw new Skipped(`the word list ${name} is not installed`);
  return workspace({ list }).path('list');
}

const count = (path, rows, runs) =>
  timeCommand(['words', 'count', '--rows', rows, '--list', path, '--threads', 1], { runs });

async function race(report, reference) {
  const baseline = compileBaseline('words.cpp');
  const path = listFile(RACED);
  const row = report.table([RACED, 'Mnemonics', 'Baseline', 'Deckwright', 'Faster by', 'With start-up']);
  const ratios = [];
  for (const rows of [5, 6]) {
    const theirs = timeProgram(baseline, [path, rows]);
    const ours = await count(path, rows, RUNS);
    const name = `${rows} rows`;
    checkSame(name, {
      baseline: theirs.output,
      deckwright: ours.json.count,
      reference: reference[RACED][rows],
    });
    const ratio = theirs.seconds / ours.seconds;
    ratios.push([name, ratio]);
    const timings = [theirs.seconds, ours.seconds].map(formatSeconds);
    row([name, theirs.output, ...timings, formatRatio(ratio), formatSeconds(ours.wallSeconds)]);
  }
  report.note(
    `Deckwright's time is the median of the "seconds" that ${RUNS} fresh processes report, on one thread.`,
  );
  for (const [name, ratio] of ratios) report.target(name, ratio, { atLeast: 25 });
}

async function checkCounts(report, reference) {
  const row = report.table(['List, rows', 'Mnemonics', 'One thread']);
  for (const name of [RACED, 'american-english-huge']) {
    const path = listFile(name);
    for (const [rows, expected] of Object.entries(reference[name])) {
      const { json, seconds } = await count(path, rows, 1);
      checkSame(`${name}, ${rows} rows`, { deckwright: json.count, reference: expected });
      row([`${name}, ${rows}`, json.count, formatSeconds(seconds)]);
    }
  }
}

export async function run(report) {
  const reference = JSON.parse(readFileSync(sharedFile('reference', 'word-counts.json'), 'utf8'));
  await race(report, reference);
  await checkCounts(report, reference);
  const { seconds } = await timeCommand(['words', 'find', '--rows', 4, '--limit', 200], { runs: RUNS });
  report.note(`The first 200 mnemonics of 4 rows in the built-in list take ${formatSeconds(seconds)}.`);
}
