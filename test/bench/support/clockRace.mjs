import { checkSame, compileBaseline, timeCommand, timeProgram } from './programs.mjs';
import { formatRatio, formatSeconds, geometricMean } from './report.mjs';

const RUNS = 5;

/** Counts each case with the baseline and with Deckwright, on one thread each. A case may give its `count`. */
export async function raceClocks(report, cases) {
  const baseline = compileBaseline('clocks.c');
  const row = report.table([
    'Hours, window, sums',
    'Clocks',
    'Baseline',
    'Deckwright',
    'Faster by',
    'With start-up',
  ]);
  const times = [];
  for (const { hours, window, sums, count } of cases) {
    const name = `${hours}, ${window}, ${sums}`;
    const theirs = timeProgram(baseline, [hours, window, ...sums.split('..')]);
    const rules = ['--hours', hours, '--window', window, '--sums', sums];
    const ours = await timeCommand(['clock', 'count', ...rules, '--threads', 1], { runs: RUNS });
    checkSame(name, {
      baseline: theirs.output,
      deckwright: ours.json.count,
      ...(count >= 0 && { reference: count }),
    });
    times.push({ theirs: theirs.seconds, ours: ours.seconds });
    const timings = [theirs.seconds, ours.seconds].map(formatSeconds);
    row([
      name,
      theirs.output,
      ...timings,
      formatRatio(theirs.seconds / ours.seconds),
      formatSeconds(ours.wallSeconds),
    ]);
  }
  report.note(`Deckwright's time is the median of the "seconds" that ${RUNS} fresh processes report.`);

  const ratios = times.map(({ theirs, ours }) => theirs / ours);
  const total = (side) => times.reduce((sum, time) => sum + time[side], 0);
  report.target('Geometric mean', geometricMean(ratios), { atLeast: 60, goal: 200 });
  report.target('Worst case', Math.min(...ratios), { atLeast: 3, goal: 10 });
  report.target('In total', total('theirs') / total('ours'), { atLeast: 10 });
}
