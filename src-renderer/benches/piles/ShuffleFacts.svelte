<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import { RULE_TITLES } from '@shared/piles/headRule';
  import { censusText, type ShuffleSummary } from '@shared/piles/shuffle';

  const { summary }: { summary: ShuffleSummary } = $props();

  const { rules, census, cycles, period } = $derived(summary);
  const ways = $derived((['goesTo', 'cameFrom'] as const).filter((way) => rules[way]));
</script>

{#if period !== null}
  <Panel title="In your head">
    {#each ways as way (way)}
      <div>
        <h3>{RULE_TITLES[way]}</h3>
        <p>{rules[way]}</p>
      </div>
    {:else}
      <p class="note">No rule short enough to do in the head was found for these moves.</p>
    {/each}
  </Panel>
  <Panel title="Cycles">
    <p>{censusText(census)}.</p>
    {#each cycles.filter((cycle) => cycle.length > 1) as cycle (cycle[0])}
      <p class="note cycle">{cycle.join(' → ')}</p>
    {/each}
  </Panel>
{/if}

<style>
  .cycle {
    padding-left: 0.5rem;
    border-left: 2px solid var(--line);
    font-variant-numeric: tabular-nums;
  }
</style>
