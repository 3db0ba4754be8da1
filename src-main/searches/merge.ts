import { InputError } from '@shared/errors';
import { bigSum, range, sum } from '@shared/arithmetic';
import { percent } from '@shared/searches/progress';
import type { SearchMode } from '@shared/searches/searchType';
import { grouped, listed } from '@shared/text/phrases';
import { answerFrom, pour, type SearchResult } from './answer';
import { describeShard, difference } from './checkpoint/identity';
import { type Checkpoint, isFinished, readCheckpoint } from './checkpoint/record';
import { readResults, verifyResults } from './checkpoint/results';
import type { Outlet } from './outlets';
import { type AnyKind, loadKind } from './registry';
import { withOutFile } from './resultFile';

const MOST_SHARDS_NAMED = 12;

/** Every shard of one search, each finished and sound, in order. */
export interface Shards {
  readonly kind: AnyKind;
  readonly query: unknown;
  readonly mode: SearchMode;
  readonly parts: readonly Checkpoint[];
}

const indexOf = ({ record }: Checkpoint) => record.shard?.index ?? 1;
const shardsOf = ({ record }: Checkpoint) => record.shard?.of ?? 1;

function checkKin(kind: AnyKind, query: unknown, first: Checkpoint, part: Checkpoint): void {
  const { mode, limit, shard } = first.record;
  let other = difference({ type: kind.type, query, mode, limit, shard: part.record.shard }, part);
  if (shardsOf(part) !== shardsOf(first)) {
    other ??= `it holds ${describeShard(part.record.shard)}, which does not go with ${describeShard(shard)}`;
  }
  if (shardsOf(part) > 1 && part.record.shard?.split !== shard?.split) {
    other ??= 'it was cut into shards in another way, probably by another release';
  }
  if (other)
    throw new InputError(`"${part.folder}" is not of the same search as "${first.folder}": ${other}.`);
}

function checkCover(kind: AnyKind, parts: readonly Checkpoint[]): void {
  const of = shardsOf(parts[0]!);
  const folders = new Map<number, string>();
  for (const part of parts) {
    const { folder, record } = part;
    const name = `Shard ${indexOf(part)}/${of}`;
    const twin = folders.get(indexOf(part));
    if (twin !== undefined)
      throw new InputError(`${name} is repeated: it is in "${twin}" and in "${folder}".`);
    if (!isFinished(record, kind.discards ?? false)) {
      const done = `about ${percent(record.fraction)} done`;
      throw new InputError(`${name} in "${folder}" is unfinished (${done}): run its command again.`);
    }
    folders.set(indexOf(part), folder);
  }
  const missing = range(1, of).filter((index) => !folders.has(index));
  if (missing.length === 0) return;
  const names = missing.slice(0, MOST_SHARDS_NAMED).map((index) => `${index}/${of}`);
  if (missing.length > names.length) names.push(`${grouped(missing.length - names.length)} more`);
  throw new InputError(
    missing.length === 1 ? `Shard ${names[0]} is missing.` : `Shards ${listed(names)} are missing.`,
  );
}

export async function gatherShards(folders: readonly string[], signal?: AbortSignal): Promise<Shards> {
  const parts: Checkpoint[] = [];
  let search: Omit<Shards, 'parts'> | undefined;
  for (const folder of folders) {
    const part = await readCheckpoint(folder);
    if (!part) throw new InputError(`There is no checkpoint in "${folder}", so a shard is missing.`);
    if (!search) {
      const kind = await loadKind(part.record.kind);
      search = { kind, query: kind.type.query.safeParse(part.query).data, mode: part.record.mode };
    }
    checkKin(search.kind, search.query, parts[0] ?? part, part);
    // One copy of the query serves for all, since it may hold a long word list.
    parts.push({ ...part, query: search.query });
  }
  if (!search) throw new InputError('Name the checkpoint folder of every shard.');
  checkCover(search.kind, parts);
  for (const { folder, record } of parts) await verifyResults(folder, record.results, signal);
  return { ...search, parts: parts.sort((a, b) => indexOf(a) - indexOf(b)) };
}

async function* allResults(parts: readonly Checkpoint[]): AsyncGenerator<Uint8Array> {
  for (const { folder, record } of parts) yield* readResults(folder, record.results.bytes);
}

/** What the whole search would have answered. Its `seconds` are those of all the shards together. */
export async function mergeShards(
  { kind, query, mode, parts }: Shards,
  { out, outlet, signal }: { out?: string; outlet?: Outlet; signal?: AbortSignal },
): Promise<SearchResult> {
  const records = parts.map(({ record }) => record);
  const { limit } = records[0]!;
  const count =
    mode === 'count'
      ? bigSum(records.map(({ count }) => BigInt(count)))
      : await withOutFile(out, [outlet], (outlets) =>
          pour(kind, answerFrom(kind, query, allResults(parts)), outlets, { limit, signal }),
        );
  return {
    count,
    complete: limit === undefined || count < limit,
    seconds: sum(records.map(({ seconds }) => seconds)),
    nodes: sum(records.map(({ nodes }) => nodes)),
  };
}
