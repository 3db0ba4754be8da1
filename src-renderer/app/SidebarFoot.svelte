<script lang="ts">
  import Command from '@lucide/svelte/icons/command';
  import Open from '@lucide/svelte/icons/folder-open';
  import Save from '@lucide/svelte/icons/save';
  import Settings from '@lucide/svelte/icons/settings';
  import X from '@lucide/svelte/icons/x';
  import Button from '@renderer/parts/Button.svelte';
  import type { Bench } from './bench';
  import { runCommand } from './commands';
  import { benches, openBench } from './navigation.svelte';
  import { settings } from './settings.svelte';
  import { workbook } from './workbook/workbook.svelte';

  const suggesting = benches.filter(({ suggestion }) => suggestion);

  function tryOut({ id, suggestion }: Bench): void {
    suggestion?.start();
    openBench(id);
  }
</script>

{#if settings.suggestions && suggesting.length > 0}
  <section aria-label="Things to try">
    <header>
      Try this
      <button aria-label="Hide these" onclick={() => (settings.suggestions = false)}><X size={14} /></button>
    </header>
    {#each suggesting as bench (bench.id)}
      <button onclick={() => tryOut(bench)}>{bench.suggestion?.text}</button>
    {/each}
  </section>
{/if}

<footer>
  <p title={workbook.title}>
    <span>{workbook.title}</span>{#if workbook.unsaved}<em>unsaved</em>{/if}
  </p>
  <div>
    <Button look="quiet" icon={Open} label="Open a workbook" onclick={() => runCommand('open')} />
    <Button look="quiet" icon={Save} label="Save the workbook" onclick={() => runCommand('save')} />
    <Button look="quiet" icon={Command} label="Commands" onclick={() => runCommand('palette')} />
    <Button look="quiet" icon={Settings} label="Settings" onclick={() => runCommand('settings')} />
  </div>
</footer>

<style>
  section {
    display: grid;
    margin-bottom: 0.6rem;
    padding: 0.35rem;
    border-radius: var(--radius-small);
    background: rgb(255 255 255 / 6%);
    font-size: var(--text-small);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.3rem;
    color: var(--gold);
    font-weight: 600;
  }
  button {
    display: flex;
    padding: 0.32rem;
    border: 0;
    border-radius: 5px;
    background: none;
    color: var(--on-felt);
    line-height: 1.25;
    text-align: left;
  }
  button:hover {
    background: rgb(255 255 255 / 9%);
  }
  footer {
    padding-top: 0.5rem;
    border-top: 1px solid rgb(255 255 255 / 12%);
  }
  p {
    display: flex;
    justify-content: space-between;
    gap: 0.4rem;
    margin: 0 0.55rem 0.2rem;
    font-size: var(--text-small);
  }
  span {
    overflow: hidden;
    color: var(--on-felt);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  div {
    display: flex;
    justify-content: space-between;
  }
</style>
