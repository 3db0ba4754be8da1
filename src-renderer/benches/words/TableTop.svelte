<!-- @component The felt, under one line that says what lies on it. -->
<script lang="ts">
  import Felt from '@renderer/parts/Felt.svelte';
  import type { Snippet } from 'svelte';

  const { headline, children }: { headline: string; children?: Snippet } = $props();
</script>

<Felt grow>
  <h2 aria-live="polite">{headline}</h2>
  {@render children?.()}
</Felt>

<style>
  h2 {
    font-weight: 500;
    text-align: center;
    text-wrap: balance;
  }
</style>
