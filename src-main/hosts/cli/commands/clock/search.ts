import { runTask } from '@main/engine/tasks';
import { task } from '@main/tasks/tightestClock';
import type { Tightness } from '@shared/clocks/api';
import { whyImpossible } from '@shared/clocks/impossible';
import type { ClockQuery } from '@shared/clocks/query';
import { type ClockQueryFields, readClockQuery } from '@shared/clocks/readQuery';
import { clockSearch } from '@shared/clocks/search';
import type { SearchMode } from '@shared/searches/searchType';
import { report } from '../../report';
import { reportSearch } from '../../search';
import type { SearchFlags } from '../../searchOptions';
import { interruptible } from '../../signals';
import { describeClock, sheetOf } from './describe';

export interface RuleFlags extends SearchFlags, Partial<Omit<ClockQueryFields, 'pins'>> {
  readonly pin?: readonly string[];
}

export interface TightestFlags extends RuleFlags {
  readonly by: Tightness;
}

function queryOf({ pin = [], ...flags }: RuleFlags): ClockQuery {
  const blank = { hours: '', window: '', sums: '', values: '', copies: '', upTo: '' };
  return readClockQuery({ ...blank, cycling: false, distinctSums: false, ...flags, pins: pin });
}

export async function search(mode: SearchMode, flags: RuleFlags): Promise<void> {
  const query = queryOf(flags);
  await reportSearch(clockSearch, query, mode, flags, () => whyImpossible(query));
}

export async function tightest(flags: TightestFlags): Promise<void> {
  const query = queryOf(flags);
  const start = performance.now();
  const found = await interruptible((signal) =>
    runTask(task, { query, by: flags.by }, { signal, memory: flags.memory }),
  );
  const { clock } = found;
  await report(flags, {
    json: { ...found, complete: true, seconds: Number(((performance.now() - start) / 1000).toFixed(6)) },
    text: () => (found.clock ? describeClock(found.clock, query.window) : found.reason),
    sheet: () => (clock ? sheetOf(clock, query.window) : undefined),
    failed: !clock,
  });
}
