<script lang="ts">
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import { queue } from './queue.svelte';
  import QueueItem from './QueueItem.svelte';
  import ResultPages from './ResultPages.svelte';
  import SearchDetail from './SearchDetail.svelte';
  import Welcome from './Welcome.svelte';

  const searches = $derived(queue.searches ?? []);
  const newestId = $derived(searches.at(-1)?.id);
  // A search that has just been added takes the place of the one that was picked.
  let pickedId = $derived(newestId);
  const picked = $derived(searches.find(({ id }) => id === pickedId) ?? searches.at(-1));
</script>

<BenchFrame title="Searches" summary="Long searches take turns here, and carry on after a restart.">
  {#if picked}
    <Columns>
      {#snippet side()}
        {#each searches as search (search.id)}
          <QueueItem {search} current={search === picked} onpick={() => (pickedId = search.id)} />
        {/each}
      {/snippet}
      {#key picked.id}
        <SearchDetail search={picked} />
        {#if picked.mode === 'find'}<ResultPages search={picked} />{:else}<p class="note">
            This search only counts, so it has no {picked.noun[1]} to browse.
          </p>{/if}
      {/key}
    </Columns>
  {:else if queue.searches}
    <Welcome />
  {/if}
</BenchFrame>
