<script lang="ts">
  import Dialog from '@renderer/parts/Dialog.svelte';
  import { mod } from '@shared/arithmetic';
  import { tick } from 'svelte';
  import { showShortcut } from '../commands';
  import { announceFailure } from '../toasts.svelte';
  import { matching, paletteEntries, type PaletteEntry } from './paletteEntries';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();

  let typed = $state('');
  let active = $state(0);
  const entries = $derived(matching(paletteEntries(), typed));

  async function run(entry: PaletteEntry | undefined): Promise<void> {
    if (!entry) return;
    onclose();
    // Commands wait while any dialog is open, this one included.
    await tick();
    await announceFailure(entry.run);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!['Enter', 'ArrowDown', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') return void run(entries[active]);
    active = mod(active + (event.key === 'ArrowDown' ? 1 : -1), Math.max(1, entries.length));
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }
</script>

<Dialog title="Commands" {onclose}>
  <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to type here) -->
  <input
    class="control"
    autofocus
    role="combobox"
    aria-label="Find a command"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={entries.length > 0 ? `${id}-${active}` : undefined}
    placeholder="Type a bench or a command"
    bind:value={typed}
    oninput={() => (active = 0)}
    {onkeydown}
  />
  <div class="list" {id} role="listbox" aria-label="Commands">
    {#each entries as entry, index (index)}
      <button
        id="{id}-{index}"
        role="option"
        aria-selected={index === active}
        tabindex="-1"
        onclick={() => run(entry)}
      >
        {entry.label}
        {#if entry.shortcut}<kbd class="note">{showShortcut(entry.shortcut)}</kbd>{/if}
      </button>
    {/each}
  </div>
  {#if entries.length === 0}<p class="note" role="status">No command has those words.</p>{/if}
</Dialog>

<style>
  .list {
    height: 21rem;
    overflow-y: auto;
  }
  button {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    width: 100%;
    padding: 0.4rem 0.6rem;
    border: 0;
    border-radius: var(--radius-small);
    background: none;
    text-align: left;
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-selected='true'] {
    background: var(--accent-wash);
  }
</style>
