<!-- @component Stands in for the table where the packet is too large to lay out. -->
<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import { MOST_CARDS_STEPPED } from '@shared/moves/limits';
  import { grouped } from '@shared/text/phrases';

  const { order, of = order.length }: { order: readonly number[]; of?: number } = $props();
</script>

<Panel title="The order afterwards" grow>
  <p class="note">
    Each number is the place that a card came from{of > order.length
      ? `, for the top ${grouped(order.length)} of ${grouped(of)}`
      : ''}. Up to {MOST_CARDS_STEPPED} cards are laid out on the table.
  </p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and must do so by keyboard too) -->
  <div class="order" role="region" aria-label="The order" tabindex="0">
    {#each order as from (from)}<span>{from}</span>{/each}
  </div>
</Panel>

<style>
  .order {
    display: grid;
    flex: 1 1 8rem;
    grid-template-columns: repeat(auto-fill, minmax(5.8em, 1fr));
    align-content: start;
    min-height: 0;
    overflow-y: auto;
    contain: size;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
