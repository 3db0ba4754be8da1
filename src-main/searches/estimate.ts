import { validate } from '@shared/api/method';
import type { Estimate } from '@shared/searches/progress';
import type { SearchType } from '@shared/searches/searchType';
import { assign, consult, planOf } from './assignment';
import { WHOLE } from './portions';
import { loadKind } from './registry';
import type { SearchOptions } from './runSearch';

const WARM_UP_MS = 100;
const SAMPLING_MS = 600;

/** The size of a search that has not begun; `undefined` for a kind that cannot be sampled. Takes under a second. */
export async function estimateSearch<Query, Hit>(
  type: SearchType<Query, Hit>,
  input: NoInfer<Query>,
  options: Pick<SearchOptions, 'mode' | 'threads' | 'memory' | 'limit' | 'shard' | 'signal'>,
): Promise<Estimate | undefined> {
  const kind = await loadKind(type.name);
  if (kind.solitary) return undefined;
  const { mode, limit = Infinity, shard, signal } = options;
  const assignment = assign(kind, validate(type.query, input), options);
  const { threads } = assignment;
  const portions = shard ? (await planOf(kind, assignment, shard, signal)).portions : [WHOLE];
  if (portions.length === 0) return { seconds: 0, threads, count: 0, bytes: 0 };
  const { nodes, count, bytesAHit, spent } = await consult(
    assignment,
    async (thread) => {
      await thread.call('sample', { portions, milliseconds: WARM_UP_MS });
      return thread.call('sample', { portions, milliseconds: SAMPLING_MS });
    },
    signal,
  );
  const part = count > limit ? limit / count : 1;
  return {
    seconds: (part * nodes * spent.seconds) / Math.max(1, spent.nodes) / threads,
    threads,
    count: part * count,
    bytes: mode === 'find' ? part * count * bytesAHit : 0,
  };
}
