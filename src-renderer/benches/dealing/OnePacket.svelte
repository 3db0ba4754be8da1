<script lang="ts">
  import Verdict from '@renderer/parts/Verdict.svelte';
  import type { Fetched } from '@renderer/state/results.svelte';
  import type { Entries } from '@shared/dealing/api';
  import { packetFindings } from '@shared/dealing/wording';
  import Working from './Working.svelte';

  const { entries }: { entries: Fetched<Entries> } = $props();
</script>

{#if entries.value}
  {const [headline, ...rest] = $derived(packetFindings(entries.value))}
  <Verdict tone="good"><p><strong>{headline}</strong><br />{rest.join(' ')}</p></Verdict>
{/if}
<Working work={entries} />

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
