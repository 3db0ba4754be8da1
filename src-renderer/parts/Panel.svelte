<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    actions?: Snippet;
    /** Takes the height that is left in its column. */
    grow?: boolean;
    children: Snippet;
  }

  const { title, actions, grow = false, children }: Props = $props();
</script>

<section class={{ grow }}>
  {#if title}
    <header class="row">
      <h2>{title}</h2>
      {@render actions?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.65rem;
    min-width: 0;
    padding: 0.8rem 0.9rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .grow {
    flex: 1 0 auto;
  }
  h2 {
    flex: 1;
  }
</style>
