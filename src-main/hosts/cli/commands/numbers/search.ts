import { LineWriter } from '@main/searches/lines';
import { findAll } from '@main/searches/runSearch';
import { readBase } from '@shared/numbers/digits';
import { ALIQUOT_BOUND, COLLATZ_BOUND } from '@shared/numbers/limits';
import {
  collatzSearch,
  narcissisticSearch,
  readBound,
  readLengths,
  sociableSearch,
} from '@shared/numbers/searches';
import {
  COLLATZ_TABLE,
  foundSheet,
  type HitTable,
  narcissisticTable,
  SOCIABLE_TABLE,
} from '@shared/numbers/sheets/found';
import type { SearchType } from '@shared/searches/searchType';
import { InputError } from '@shared/errors';
import { writeSheet } from '../../report';
import { reportSearch, watched } from '../../search';
import { AnswerPrinter } from '../../searchAnswer';
import type { SearchFlags } from '../../searchOptions';

export type NarcissisticFlags = SearchFlags & { readonly digits: string; readonly base: string };
export type BoundFlags = SearchFlags & { readonly upTo: string };

async function search<Query, Hit>(
  type: SearchType<Query, Hit>,
  query: Query,
  table: HitTable<Hit>,
  flags: SearchFlags,
): Promise<void> {
  if (flags.pdf === undefined || flags.estimate) return reportSearch(type, query, 'find', flags);
  if (flags.shard)
    throw new InputError('A shard is only a part of the answer, so it has no sheet for --pdf.');
  const { hits, ...result } = await watched(flags, (options) => findAll(type, query, options));
  await writeSheet(
    flags,
    foundSheet(type.describe(query), table, hits, result.complete ? hits.length : undefined),
  );
  const printer = new AnswerPrinter(type, 'find', flags);
  if (hits.length > 0)
    await printer.outlet?.write(new LineWriter(type, printer.outlet.format).add(hits).take());
  await printer.finish(result);
}

export function narcissistic(flags: NarcissisticFlags): Promise<void> {
  const base = readBase(flags.base);
  return search(narcissisticSearch, { base, ...readLengths(flags.digits) }, narcissisticTable(base), flags);
}

export function records(flags: BoundFlags): Promise<void> {
  return search(collatzSearch, readBound(flags.upTo, COLLATZ_BOUND), COLLATZ_TABLE, flags);
}

export function sociable(flags: BoundFlags): Promise<void> {
  return search(sociableSearch, readBound(flags.upTo, ALIQUOT_BOUND), SOCIABLE_TABLE, flags);
}
