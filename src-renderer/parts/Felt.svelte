<!-- @component The card table. Text on it is light in both themes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Takes the height that is left in its column. */
    grow?: boolean;
    children: Snippet;
  }

  const { grow = false, children }: Props = $props();
</script>

<div class={['felt', { grow }]}>{@render children()}</div>

<style>
  .felt {
    --focus: #fff;
    --scrubber: var(--gold);
    --ink-soft: var(--on-felt-soft);
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--gap-small);
    padding: 0.9rem;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 42%, var(--felt) 35%, var(--felt-edge) 120%) var(--felt);
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 25%);
    color: var(--on-felt);
  }
  .grow {
    flex: 1 0 auto;
  }
</style>
