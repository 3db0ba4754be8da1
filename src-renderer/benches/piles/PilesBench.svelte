<script lang="ts">
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Tabs from '@renderer/parts/Tabs.svelte';
  import type { PilesTab } from '@shared/piles/benchState';
  import type { Component } from 'svelte';
  import { history } from './bench';
  import ChainTab from './ChainTab.svelte';
  import CircleTab from './CircleTab.svelte';
  import DealTab from './DealTab.svelte';
  import ElmsleyTab from './ElmsleyTab.svelte';
  import type { Results } from './form.svelte';
  import GergonneTab from './GergonneTab.svelte';
  import ShuffleTab from './ShuffleTab.svelte';

  interface OpenTab {
    results(): Results;
  }

  const TABS = optionsOf<PilesTab>({
    deal: 'Peirce’s deal',
    chain: 'Cuts and deals',
    circle: 'The circle trick',
    shuffle: 'Shuffles',
    elmsley: 'Elmsley',
    gergonne: 'Gergonne',
  });
  const VIEWS: Record<PilesTab, Component<Record<string, never>, OpenTab>> = {
    deal: DealTab,
    chain: ChainTab,
    circle: CircleTab,
    shuffle: ShuffleTab,
    elmsley: ElmsleyTab,
    gergonne: GergonneTab,
  };

  const { tab } = $derived(history.value);
  const View = $derived(VIEWS[tab]);
  let open = $state<OpenTab>();
</script>

<BenchFrame
  title="Piles"
  summary="Cutting adds, dealing multiplies, and every shuffle comes round."
  {history}
>
  {#snippet actions()}<ResultActions {...open?.results()} />{/snippet}
  {#snippet tabs()}
    <Tabs label="Subject" options={TABS} value={tab} onchange={(tab) => history.show({ tab })} />
  {/snippet}
  <View bind:this={open} />
</BenchFrame>
