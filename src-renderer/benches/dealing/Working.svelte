<!-- @component Offers to cancel work that turns out to be slow, and shows a failure that belongs to no field. -->
<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { type Fetched, followDelay } from '@renderer/state/results.svelte';

  const { work }: { work: Fetched<unknown> } = $props();
  const QUIET_MS = 500;
  const delay = followDelay(() => work.busy, QUIET_MS);
</script>

{#if delay.slow}
  <div class="row">
    <span class="note" role="status">Working…</span>
    <Button look="chip" onclick={work.cancel}>Cancel</Button>
  </div>
{:else if work.failure && !work.failure.field}
  <Verdict tone="warn">{work.failure.message}</Verdict>
{/if}
