import { availableParallelism } from 'node:os';
import { InputError } from '@shared/errors';
import { MEGABYTE, MEMORY } from '@shared/searches/limits';
import type { Resources } from '@shared/searches/resources';
import type { SearchMode } from '@shared/searches/searchType';
import { untilAborted } from '../engine/abort';
import { releaseThread, takeThread } from '../engine/pool';
import type { Thread } from '../engine/thread';
import type { LineFormat } from './lines';
import type { AnyKind } from './registry';
import type { SearcherOptions } from './worker/searcher';
import type { Shard, ShardPlan } from './worker/shardPlan';

/** A thread that is told to stop has this long to finish what it is doing before it is ended. */
export const GRACE_MS = 500;

/** What each thread of a search is told, and how many there are. */
export interface Assignment {
  readonly opening: SearcherOptions & { readonly name: string };
  readonly threads: number;
  /** In megabytes. */
  readonly memory: number;
}

export function assign(
  kind: AnyKind,
  query: unknown,
  { mode, threads, memory = MEMORY.usual }: Resources & { readonly mode: SearchMode },
  formats: readonly LineFormat[] = [],
): Assignment {
  // The rest is for the thread itself and for hits on their way out.
  const memoryBytes = (memory - Math.min(128, memory / 2)) * MEGABYTE;
  return {
    opening: { name: kind.type.name, query, mode, memoryBytes, formats },
    threads: kind.solitary ? 1 : (threads ?? availableParallelism()),
    memory,
  };
}

/** Puts one question to a thread that has opened the search. */
export async function consult<Answer>(
  { opening, memory }: Assignment,
  ask: (thread: Thread) => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const thread = takeThread(memory);
  try {
    await untilAborted(thread.call('open', opening), signal);
    return await untilAborted(ask(thread), signal);
  } finally {
    const released = releaseThread(thread, GRACE_MS);
    if (!signal?.aborted) await released;
  }
}

export function planOf(
  kind: AnyKind,
  assignment: Assignment,
  shard: Shard,
  signal?: AbortSignal,
): Promise<ShardPlan> {
  if (kind.solitary) throw new InputError('This kind of search cannot be cut into shards.');
  return consult(assignment, (thread) => thread.call('plan', shard), signal);
}
