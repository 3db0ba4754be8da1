<!-- @component What stands in for an answer while slow work runs, or after it has stopped short. -->
<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { type Fetched, followDelay } from '@renderer/state/results.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    work: Fetched<unknown>;
    /** `Proving…` */
    doing: string;
    onretry: () => void;
    /** The answer. */
    children: Snippet;
  }

  const { work, doing, onretry, children }: Props = $props();
  /** Quicker work replaces its answer with no flicker between. */
  const PATIENCE_MS = 300;

  const delay = followDelay(() => work.busy, PATIENCE_MS);
</script>

{#if work.busy && (delay.slow || !work.value || work.failure)}
  <Verdict>
    <div class="row">
      <span>{doing}</span><Button look="chip" onclick={() => work.cancel()}>Cancel</Button>
    </div>
  </Verdict>
{:else if work.failure}
  <Verdict tone="warn">
    <div class="row">
      <span>{work.failure.message}</span>
      {#if work.failure.kind !== 'input'}<Button look="chip" onclick={onretry}>Try again</Button>{/if}
    </div>
  </Verdict>
{:else}
  {@render children()}
{/if}

<style>
  span {
    flex: 1 1 12rem;
  }
</style>
