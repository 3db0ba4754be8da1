<script lang="ts">
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Tabs from '@renderer/parts/Tabs.svelte';
  import { history } from './bench';
  import ChangeTab from './ChangeTab.svelte';
  import CyclesTab from './CyclesTab.svelte';
  import OrbitTab from './OrbitTab.svelte';
  import ParadoxTab from './ParadoxTab.svelte';
  import PigsTab from './PigsTab.svelte';
  import SearchTab from './SearchTab.svelte';
  import type { Tab } from './tab';

  const TABS = optionsOf({
    cycles: 'Forces',
    orbit: 'One number',
    search: 'Long searches',
    pigs: 'Pigs',
    change: 'Change',
    paradox: 'Clark’s paradox',
  });
  const VIEWS = {
    cycles: CyclesTab,
    orbit: OrbitTab,
    search: SearchTab,
    pigs: PigsTab,
    change: ChangeTab,
    paradox: ParadoxTab,
  };

  const { tab } = $derived(history.value);
  const View = $derived(VIEWS[tab]);
  let view = $state<Tab>();
  const offered = $derived(view?.actions());
</script>

<BenchFrame title="Numbers" summary="Number forces with their proofs, and puzzles for the table." {history}>
  {#snippet actions()}
    <ResultActions disabled={!offered} sheet={() => offered!.sheet()} routine={offered?.routine} />
  {/snippet}
  {#snippet tabs()}
    <Tabs label="Task" options={TABS} value={tab} onchange={(tab) => history.show({ tab })} />
  {/snippet}
  <View bind:this={view} />
</BenchFrame>
