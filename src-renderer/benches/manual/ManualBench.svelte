<script lang="ts">
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { tick } from 'svelte';
  import PageText from './PageText.svelte';
  import { pages } from './pages';

  let page = $state.raw(pages[0]!);
  let sought = $state('');
  let reader: HTMLElement;

  const matching = $derived(
    pages.filter(({ markdown }) => markdown.toLowerCase().includes(sought.trim().toLowerCase())),
  );

  /** `target` is a link as the manual writes it: `sheets.md`, `sheets.md#limits` or `#limits`. */
  async function open(target: string): Promise<void> {
    const [file, anchor] = target.split('#');
    page = pages.find((candidate) => candidate.file === file) ?? page;
    await tick();
    ((anchor && reader.querySelector(`[data-anchor="${CSS.escape(anchor)}"]`)) || reader).scrollIntoView();
  }
</script>

<BenchFrame title="Manual" summary="How each bench works, with an example to follow.">
  <Columns sideWidth="13rem">
    {#snippet side()}
      <TextField label="Pages that mention" value={sought} onchange={(text) => (sought = text)} />
      <nav aria-label="Pages of the manual">
        {#each matching as { file, title } (file)}
          <button aria-current={file === page.file} onclick={() => open(file)}>{title}</button>
        {:else}
          <p class="note">No page mentions that.</p>
        {/each}
      </nav>
    {/snippet}
    <div bind:this={reader}><PageText {page} onlink={open} /></div>
  </Columns>
</BenchFrame>

<style>
  nav {
    display: grid;
    gap: 1px;
  }
  button {
    padding: 0.3rem 0.6rem;
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    text-align: left;
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-current='true'] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
