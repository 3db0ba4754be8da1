<script lang="ts">
  import Gallery from '@renderer/parts/Gallery.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import { LiveSearch } from '@renderer/parts/search/liveSearch.svelte';
  import SearchStatus from '@renderer/parts/search/SearchStatus.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { failureAt, follow } from '@renderer/state/results.svelte';
  import { CLOCK_PRESETS } from '@shared/clocks/benchState';
  import type { Clock } from '@shared/clocks/clock';
  import { whyImpossible } from '@shared/clocks/impossible';
  import { clockSearch } from '@shared/clocks/search';
  import { readTypedRules, writeSumRule } from '@shared/clocks/typedRules';
  import { onDestroy } from 'svelte';
  import { history } from './bench';
  import ClockTile from './ClockTile.svelte';
  import RuleFields from './RuleFields.svelte';
  import TightestButtons from './TightestButtons.svelte';

  const { current }: { current: Clock | undefined } = $props();

  const GALLERY_SIZE = 100_000;

  const rules = $derived(history.value.rules);
  const reading = follow(() => readTypedRules(rules));
  const query = $derived(reading.value);
  const impossibility = $derived(query && whyImpossible(query));
  const cyclingFailure = $derived(failureAt('cycling', reading));

  const search = new LiveSearch(clockSearch);
  onDestroy(() => search.dispose());
  $effect(() => {
    if (query && !impossibility) search.run(query, { list: GALLERY_SIZE });
    else search.dispose();
  });

  const tileSize = $derived(Math.min(250, Math.max(96, 48 + 4.8 * (search.query?.hours ?? 0))));

  function pick(index: number): void {
    const clock = search.hit(index);
    if (!clock || !search.query) return;
    history.update({
      clock: clock.join(' '),
      window: String(search.query.window),
      sums: writeSumRule(search.query.sums),
    });
  }
</script>

<Presets
  presets={CLOCK_PRESETS}
  isCurrent={(preset) => JSON.stringify(preset.rules) === JSON.stringify(rules)}
  onpick={({ example, rules }) => history.update({ ...example, rules })}
/>
<RuleFields {reading} />
{#if cyclingFailure}<Verdict tone="bad">{cyclingFailure.message}</Verdict>{/if}
<TightestButtons query={reading.failure ? undefined : query} />
{#if impossibility}
  <Verdict tone="warn"><strong>No such clock exists.</strong> {impossibility}</Verdict>
{:else}
  <SearchStatus {search} />
  <Gallery
    label="Clocks found"
    count={search.listed}
    tileWidth={tileSize}
    tileHeight={tileSize}
    isPicked={(index) => search.hit(index)?.join() === current?.join()}
    onpick={pick}
  >
    {#snippet tile(index)}
      {const clock = $derived(search.hit(index))}
      {#if clock}<ClockTile {clock} />{:else}<span class="for-screen-readers">Loading</span>{/if}
    {/snippet}
  </Gallery>
{/if}
