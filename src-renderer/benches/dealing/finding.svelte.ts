import { LiveSearch } from '@renderer/parts/search/liveSearch.svelte';
import { follow, type Followed } from '@renderer/state/results.svelte';
import { range } from '@shared/arithmetic';
import type { SearchType } from '@shared/searches/searchType';

const MOST_SHOWN = 500;
const TYPING_PAUSE_MS = 150;

export interface Finding<Query> {
  readonly reading: Followed<Query>;
  readonly search: LiveSearch<Query, string>;
  /** Of the last search that ran to its end. */
  readonly found: { query: Query; hits: string[]; count: number } | undefined;
}

/** A search that follows the fields for as long as the component that is being created lives. */
export function finding<Query>(type: SearchType<Query, string>, readQuery: () => Query): Finding<Query> {
  const reading = follow(readQuery);
  const search = new LiveSearch(type);
  const queryJson = $derived(JSON.stringify(reading.value) as string | undefined);

  $effect(() => {
    const json = queryJson;
    if (json === undefined) return;
    const timer = setTimeout(() => search.run(JSON.parse(json) as Query, { list: 100_000 }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => () => search.dispose());

  return {
    reading,
    search,
    get found() {
      const { query, complete, listed } = search;
      if (!complete || !query) return undefined;
      const hits = range(0, Math.min(listed, MOST_SHOWN) - 1).flatMap((index) => search.hit(index) ?? []);
      return hits.length > 0 || listed === 0 ? { query, hits, count: Number(search.count) } : undefined;
    },
  };
}
