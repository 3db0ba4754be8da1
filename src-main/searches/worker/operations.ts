import type { ThreadContext } from '../../engine/protocol';
import type { Portion } from '../kind';
import { loadKind } from '../registry';
import { type Job, Searcher, type SearcherOptions } from './searcher';
import type { Shard } from './shardPlan';

let searcher: Searcher | undefined;

/** A thread takes part in one search at a time, from `open` to `close`. */
export const searchOperations = {
  load: async (name: string) => void (await loadKind(name)),
  async open({ name, ...options }: SearcherOptions & { readonly name: string }): Promise<void> {
    searcher = new Searcher(await loadKind(name), options);
  },
  plan: (shard: Shard) => searcher!.plan(shard),
  work: (job: Job, { hurried }: ThreadContext) => searcher!.work(job, hurried),
  sample: (request: { portions: readonly Portion[]; milliseconds: number }) =>
    searcher!.sample(request.portions, request.milliseconds),
  close(): void {
    searcher = undefined;
  },
};
