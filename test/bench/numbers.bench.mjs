import { join } from 'node:path';
import { plainNarcissistic } from '../support/numbers.mjs';
import { checkSame, compileProgram, timeCommand, timeProgram } from './support/programs.mjs';
import { formatRatio, formatSeconds } from './support/report.mjs';

export const title = 'Long searches among numbers, on one thread';

const COLLATZ_BOUND = 10 ** 8;
const LEAST_GAIN = { atLeast: 20, format: formatRatio };

const search = (runs, ...args) => timeCommand(['numbers', ...args.map(String), '--threads', '1'], { runs });

function timeListing(length) {
  const start = performance.now();
  const numbers = plainNarcissistic(length);
  return { numbers, seconds: (performance.now() - start) / 1000 };
}

function isNarcissistic(number) {
  return (
    [...number].reduce((sum, digit) => sum + BigInt(digit) ** BigInt(number.length), 0n) === BigInt(number)
  );
}

export async function run(report) {
  const row = report.table(['Search', 'Baseline', 'Its time', 'Deckwright', 'Faster by']);
  const compare = (name, baselineName, baseline, ours) => {
    const gain = baseline.seconds / ours.seconds;
    row([
      name,
      baselineName,
      formatSeconds(baseline.seconds),
      formatSeconds(ours.seconds),
      formatRatio(gain),
    ]);
    return gain;
  };

  const listing = [16, 16, 16].map(timeListing).sort((a, b) => a.seconds - b.seconds)[1];
  const sixteen = await search(5, 'narcissistic', '--digits', 16);
  checkSame('16 digits', { baseline: listing.numbers, deckwright: sixteen.json.numbers });
  const narcissisticGain = compare('Narcissistic, 16 digits', 'every multiset, BigInt', listing, sixteen);

  const loop = timeProgram(compileProgram(join(import.meta.dirname, 'support', 'collatz.c')), [
    COLLATZ_BOUND,
  ]);
  const records = await search(3, 'records', 'collatz', '--up-to', COLLATZ_BOUND);
  checkSame('Collatz records', { baseline: loop.output.split('\n'), deckwright: records.json.records });
  const collatzGain = compare('Collatz records to 10^8', 'every start, C', loop, records);

  // From 61 digits on, even a row of nines falls short.
  const all = await search(1, 'narcissistic', '--digits', '1..60');
  const { numbers } = all.json;
  checkSame('all narcissistic numbers', {
    known: 88,
    found: numbers.length,
    verified: new Set(numbers.filter(isNarcissistic)).size,
  });
  checkSame('the longest narcissistic number', { known: 39, found: numbers.at(-1).length });
  report.note(
    `All 88 narcissistic numbers, searching every length to 60 digits: ${formatSeconds(all.seconds)}.`,
  );

  report.target('Narcissistic numbers of 16 digits', narcissisticGain, LEAST_GAIN);
  report.target('Collatz records up to 10^8', collatzGain, LEAST_GAIN);
}
