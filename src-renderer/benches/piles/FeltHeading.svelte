<!-- @component A running figure at the head of the table, with room for controls beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { name, value, children }: { name: string; value: string; children?: Snippet } = $props();
</script>

<div class="heading">
  <p title={value}><span class="note">{name}</span> <strong>{value}</strong></p>
  <div class="row controls">{@render children?.()}</div>
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    min-height: var(--control-height);
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    margin-left: 0.3rem;
    color: var(--gold);
    font: 600 1.25rem var(--font-display);
  }
  /* Controls keep their own pale ground, so they need the ink that the felt replaces. */
  .controls {
    --ink-soft: var(--ink);
    flex: none;
    color: var(--ink);
  }
</style>
