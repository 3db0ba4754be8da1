<!-- @component The pages of a preview, under any warnings. It scrolls, and takes the height left in its column. -->
<script lang="ts">
  import type { Fetched } from '@renderer/state/results.svelte';
  import type { Failure } from '@shared/errors';
  import type { Layout } from '@shared/sheets/page';
  import SheetPage from './SheetPage.svelte';

  interface Props {
    preview: Fetched<Layout>;
    /** Of something done with the pages. */
    failure?: Failure;
    mostPages?: number;
    /** A grid track size: narrow pages lie side by side. */
    pageWidth?: string;
    label?: string;
  }

  const { preview, failure, mostPages, pageWidth, label = 'Pages' }: Props = $props();
  const layout = $derived(preview.failure ? undefined : preview.value);
  const shownFailure = $derived(preview.failure ?? failure);
</script>

{#if shownFailure}<p class="notice bad" role="alert">{shownFailure.message}</p>{/if}
{#each layout?.warnings ?? [] as warning (warning)}
  <p class="notice" role="alert">{warning}</p>
{/each}
{#if !preview.failure}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section
    class="desk"
    aria-label={label}
    aria-busy={preview.busy}
    tabindex="0"
    style:grid-template-columns={pageWidth && `repeat(auto-fit, ${pageWidth})`}
  >
    {#if layout}
      {#each layout.pages.slice(0, mostPages) as marks, place (place)}
        <SheetPage width={layout.width} height={layout.height} {marks} label="Page {place + 1}" />
      {/each}
    {/if}
  </section>
{/if}

<style>
  .notice {
    padding: var(--gap-small) var(--gap);
    border-radius: var(--radius-small);
    background: var(--warn-wash);
    color: var(--warn);
  }
  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .desk {
    display: grid;
    flex: 0 1 100vh;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 50rem);
    justify-content: center;
    gap: 1.25rem;
    min-height: 8rem;
    padding: 1.25rem;
    overflow-y: auto;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
</style>
