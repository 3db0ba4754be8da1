import { estimateSearch } from '@main/searches/estimate';
import { runSearch, type SearchOptions } from '@main/searches/runSearch';
import { InputError, UndecidedError } from '@shared/errors';
import { describeEstimate } from '@shared/searches/progress';
import type { SearchMode, SearchType } from '@shared/searches/searchType';
import { report } from './report';
import { AnswerPrinter } from './searchAnswer';
import type { SearchFlags } from './searchOptions';
import { ProgressBar } from './searchProgress';
import { interruptible } from './signals';

type Watch = Pick<SearchOptions, 'signal' | 'onProgress' | 'onNote'>;

function howToGoOn({ checkpoint }: SearchFlags, signalled: boolean): string {
  if (checkpoint === undefined)
    return signalled ? ' Nothing was saved: --checkpoint FOLDER would let it resume.' : '';
  return ` What was saved is in "${checkpoint}": run the same command again to resume.`;
}

/** For a command that prints an answer of its own: gives `work` the bar, and Ctrl+C with advice on going on. */
export function watched<Value>(
  flags: SearchFlags,
  work: (options: SearchFlags & Watch, bar: ProgressBar) => Promise<Value>,
): Promise<Value> {
  const bar = new ProgressBar(flags.checkpoint !== undefined);
  return interruptible(async (signal) => {
    try {
      return await work({ ...flags, signal, onProgress: bar.show, onNote: bar.note }, bar);
    } catch (error) {
      if (!(error instanceof UndecidedError)) throw error;
      throw new UndecidedError(error.message + howToGoOn(flags, signal.aborted));
    } finally {
      bar.clear();
    }
  });
}

async function reportEstimate<Query, Hit>(
  type: SearchType<Query, Hit>,
  query: Query,
  options: SearchFlags & { readonly mode: SearchMode },
): Promise<void> {
  const estimate = await estimateSearch(type, query, options);
  if (!estimate) throw new InputError('The size of this kind of search cannot be estimated.');
  const count = Number.isFinite(estimate.count) ? BigInt(Math.round(estimate.count)) : null;
  const json = { estimate: { ...estimate, count } };
  await report({ json: options.json }, { json, text: describeEstimate(type, estimate) });
}

/** The whole action of a `count` or `find` command. */
export async function reportSearch<Query, Hit>(
  type: SearchType<Query, Hit>,
  query: NoInfer<Query>,
  mode: SearchMode,
  flags: SearchFlags,
  onFirstHit?: SearchOptions<Hit>['onFirstHit'],
): Promise<void> {
  if (flags.estimate) return reportEstimate(type, query, { ...flags, mode });
  await watched(flags, async (options, bar) => {
    const printer = new AnswerPrinter(type, mode, flags, () => bar.clear());
    const result = await runSearch(type, query, {
      ...options,
      mode,
      outlet: printer.outlet,
      onFirstHit,
    }).catch((error) => {
      printer.abandon();
      throw error;
    });
    bar.clear();
    await printer.finish(result, type.remarks?.(query, result.count === 0n && !flags.shard));
  });
}
