import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { workspace } from '../../support/cli.mjs';
import { fc } from '../../support/property.mjs';
import { linesOf, rules, savedIn, startEndless, until } from './clockCases';

const KILLS = 20;
/** The kills are spread over at least this much of the search. */
const SPREAD = 0.6;
const SEED = Number(process.env.DECKWRIGHT_SEED ?? 52);

/** Frequent saves make kills land in the middle of one, too. */
const env = { DECKWRIGHT_SAVE_MS: '10' };

/** A machine on which the first search ends before the last kill goes on to the next. */
const SEARCHES = [rules(18, 4, '35..41'), rules(24, 4, '48..52'), rules(28, 4, '56..60')];

const plans = fc.sample(
  fc.noBias(fc.record({ threads: fc.integer({ min: 1, max: 3 }), delay: fc.nat(40), early: fc.nat(4) })),
  { seed: SEED, numRuns: KILLS },
);

/** Whether every kill came after its run had saved new work, and with more still to do. */
async function killRepeatedly(space, command, total) {
  const folder = space.path('saved');
  const locks = () =>
    (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.includes('.lock.'));

  async function killWhen(condition, { threads, delay }) {
    const { child, finished } = startEndless(space, [...command, '--threads', threads], { env });
    await until(() => condition() || child.exitCode !== null);
    await sleep(delay);
    child.kill('SIGKILL');
    const { signal, stderr } = await finished;
    expect(stderr).toBe('');
    return signal === 'SIGKILL' && savedIn(folder)?.pending.length !== 0;
  }

  for (const [place, plan] of plans.entries()) {
    // Some runs are killed as well while they are still taking the folder over.
    const old = locks();
    const arrived = () => locks().some((name) => !old.includes(name));
    if (plan.early === 0 && !(await killWhen(arrived, plan))) return false;
    const nodes = savedIn(folder)?.nodes ?? 0;
    const due = (saved) => saved?.nodes > nodes && saved.count >= (total * SPREAD * place) / KILLS;
    if (!(await killWhen(() => due(savedIn(folder)), plan))) return false;
  }
  return true;
}

test(
  `a search that is killed ${KILLS} times ends with every result exactly once`,
  { timeout: 600_000 },
  async () => {
    for (const search of SEARCHES) {
      const space = workspace();
      const { count } = (await space.run(['clock', 'find', ...search, '--out', 'calm.csv', '--json'])).json;
      const command = ['clock', 'find', ...search, '--checkpoint', 'saved', '--out', 'killed.csv', '--json'];
      if (!(await killRepeatedly(space, command, Number(count)))) continue;

      expect((await space.run(command)).json).toMatchObject({ count, complete: true });
      const expected = linesOf(space.path('calm.csv')).sort().join('\n');
      const kept = linesOf(space.path('saved', 'checkpoint.results')).map((line) => line.slice(1, -1));
      // Compared as booleans, since a diff of a million lines would take for ever.
      expect(linesOf(space.path('killed.csv')).sort().join('\n') === expected).toBe(true);
      expect(kept.sort().join('\n') === expected).toBe(true);
      return;
    }
    expect.unreachable('Every search ended before the last kill.');
  },
);
