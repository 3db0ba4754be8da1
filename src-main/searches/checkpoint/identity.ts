import { isDeepStrictEqual } from 'node:util';
import type { SearchMode, SearchType } from '@shared/searches/searchType';
import { grouped } from '@shared/text/phrases';
import type { Shard } from '../worker/shardPlan';
import type { Checkpoint } from './record';

/** All that makes one search another. Threads, memory and where the results go are no part of it. */
export interface Identity {
  readonly type: SearchType<unknown, unknown>;
  readonly query: unknown;
  readonly mode: SearchMode;
  readonly limit?: number;
  readonly shard?: Shard;
}

export function describeShard(shard: Shard | undefined): string {
  return shard ? `shard ${shard.index}/${shard.of}` : 'the whole search';
}

function sameJson(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

function differentQuery(type: Identity['type'], wanted: unknown, stored: unknown): string | undefined {
  // Read by today's schema, so that a field which a later release adds with a default changes nothing.
  const parsed = type.query.safeParse(stored);
  if (!parsed.success) return 'it is for a search that this release cannot read';
  if (sameJson(parsed.data, wanted)) return undefined;
  const { list } = type;
  if (
    list &&
    sameJson({ ...(parsed.data as object), [list.field]: 0 }, { ...(wanted as object), [list.field]: 0 })
  ) {
    return `the ${list.noun} has changed since it was saved`;
  }
  return `it is for ${type.describe(parsed.data)}`;
}

/** Why the checkpoint is not of this search, as a clause; `undefined` if it is. */
export function difference(wanted: Identity, { record, query }: Checkpoint): string | undefined {
  if (record.kind !== wanted.type.name) return `it is for ${record.kind}, not ${wanted.type.name}`;
  const other = differentQuery(wanted.type, wanted.query, query);
  if (other) return other;
  if (record.mode !== wanted.mode) return `it is for ${record.mode}, not ${wanted.mode}`;
  if (record.limit !== wanted.limit) {
    return record.limit === undefined ? 'it has no limit' : `it has a limit of ${grouped(record.limit)}`;
  }
  const [held, asked] = [describeShard(record.shard), describeShard(wanted.shard)];
  return held === asked ? undefined : `it holds ${held}, not ${asked}`;
}
