<script lang="ts">
  import { optionsOf } from '@renderer/parts/options';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import type { Sheet } from '@shared/sheets/sheet';
  import { history } from './bench';
  import FindPatterns from './FindPatterns.svelte';
  import FindSizes from './FindSizes.svelte';

  const GOALS = optionsOf({
    sizes: 'Sizes that leave a card last',
    last: 'Patterns that leave a card last',
    order: 'Patterns that deal an order',
  });

  const { goal } = $derived(history.value);
  let finder = $state<{ printable(): (() => Sheet) | undefined }>();

  export function printable(): (() => Sheet) | undefined {
    return finder?.printable();
  }
</script>

<div class="design">
  <div class="row">
    <Segmented label="Find" options={GOALS} value={goal} onchange={(goal) => history.update({ goal })} />
  </div>
  {#if goal === 'sizes'}
    <FindSizes bind:this={finder} />
  {:else}
    <FindPatterns bind:this={finder} />
  {/if}
</div>

<style>
  .design {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.65rem;
    height: 100%;
  }
</style>
