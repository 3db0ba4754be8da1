<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { benches, currentBench } from './navigation.svelte';
  import Sidebar from './Sidebar.svelte';
  import Toasts from './Toasts.svelte';

  // A bench stays mounted once opened, so that its results are still there on return.
  const opened = new SvelteSet<string>();
  $effect.pre(() => void opened.add(currentBench().id));

  function undoOrRedo(event: KeyboardEvent): void {
    const { history } = currentBench();
    const inDialog = event.target instanceof Element && event.target.closest('dialog');
    if (!history || inDialog || event.altKey || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) history.redo();
    else history.undo();
  }
</script>

<svelte:window onkeydown={undoOrRedo} />

<div class="app">
  <Sidebar />
  <main>
    {#each benches.filter(({ id }) => opened.has(id)) as bench (bench.id)}
      <div class="bench" hidden={bench !== currentBench()}>
        {#await bench.view() then { default: View }}
          <View />
        {/await}
      </div>
    {/each}
  </main>
</div>
<Toasts />

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100vh;
  }
  .bench {
    height: 100%;
  }
</style>
