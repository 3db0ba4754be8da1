<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Tabs from '@renderer/parts/Tabs.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { readBenchDeal } from '@shared/dealing/readState';
  import { dealRoutine } from '@shared/dealing/routine';
  import { dealSheet, dealTitle } from '@shared/dealing/sheets/dealSheet';
  import { history } from './bench';
  import DealTab from './DealTab.svelte';
  import DesignTab from './DesignTab.svelte';
  import ExploreTab from './ExploreTab.svelte';

  const TABS = optionsOf({ deal: 'Deal', explore: 'Explore', design: 'Design by search' });

  const { tab } = $derived(history.value);
  const reading = follow(() => readBenchDeal(history.value, settings.language));
  let explore = $state<ReturnType<typeof ExploreTab>>();
  let design = $state<ReturnType<typeof DesignTab>>();
</script>

<BenchFrame
  title="Dealing"
  summary="Under and down, spelled or counted: any deal, forwards and backwards."
  {history}
>
  {#snippet actions()}
    {#if tab === 'deal'}
      {const deal = $derived(reading.value?.deal)}
      <ResultActions
        disabled={!deal}
        sheet={() => dealSheet(deal!)}
        routine={() => dealRoutine(deal!)}
        stack={() => ({ title: dealTitle(deal!), faces: deal!.packet })}
      />
    {:else}
      {const sheet = $derived((tab === 'explore' ? explore : design)?.printable())}
      <ResultActions disabled={!sheet} sheet={() => sheet!()} />
    {/if}
  {/snippet}
  {#snippet tabs()}
    <Tabs label="Task" options={TABS} value={tab} onchange={(tab) => history.show({ tab })} />
  {/snippet}
  {#if tab === 'deal'}
    <DealTab {reading} />
  {:else if tab === 'explore'}
    <ExploreTab bind:this={explore} />
  {:else}
    <DesignTab bind:this={design} />
  {/if}
</BenchFrame>
