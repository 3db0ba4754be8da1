import { deckwright } from '../support/cli.mjs';
import { checkSame, timeCommand } from './support/programs.mjs';
import { formatSeconds } from './support/report.mjs';

export const title = 'Routines: proofs while the user waits';

const LONGEST_WAIT_SECONDS = 2;

const textOf = async (name) => (await deckwright(['routine', 'show', name])).stdout;

export async function run(report) {
  const row = report.table(['Routine', 'Cases', 'Failures', 'Most states', 'Proof']);
  async function timed(name, source, input) {
    const { json, seconds } = await timeCommand(['routine', 'prove', source], { input });
    row([name, json.cases, json.failures, String(json.states), formatSeconds(seconds)]);
    return { ...json, seconds };
  }

  let slowest = 0;
  for (const { name } of (await deckwright(['routine', 'list', '--json'])).json.routines) {
    const { failures, seconds } = await timed(name, name);
    checkSame(name, { expected: 0, deckwright: failures });
    slowest = Math.max(slowest, seconds);
  }
  await timed(
    'gilbreath, without the reversal',
    '-',
    (await textOf('gilbreath')).replace('reverse pile', ''),
  );
  await timed('ten cuts of a deck', '-', 'packet 52\nrepeat 10\nspectator cuts\nend\nexpect packet is 1..52');
  await timed(
    'solving a deck for sums of 25..31',
    '-',
    'packet 52 solve\nspectator cuts\nexpect sum of top 4 in 25..31',
  );
  report.target('The slowest routine of the library', slowest, {
    atMost: LONGEST_WAIT_SECONDS,
    format: formatSeconds,
  });
}
