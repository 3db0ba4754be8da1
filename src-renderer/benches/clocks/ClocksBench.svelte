<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Tabs from '@renderer/parts/Tabs.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { clockRoutine } from '@shared/clocks/routine';
  import { clockSetup } from '@shared/clocks/setup';
  import { clockSheet } from '@shared/clocks/sheet';
  import { readTableClock } from '@shared/clocks/tableClock';
  import { history } from './bench';
  import ClockFields from './ClockFields.svelte';
  import ClockTable from './ClockTable.svelte';
  import FindClocks from './FindClocks.svelte';
  import ForceOuts from './ForceOuts.svelte';
  import SetupMethods from './SetupMethods.svelte';
  import SetupTable from './SetupTable.svelte';

  const TABS = optionsOf({ find: 'Find clocks', setup: 'Set up', force: 'Force' });

  const { tab, force, setup: preferredSetup } = $derived(history.value);
  const reading = follow(() => readTableClock(history.value, settings.language));
  const table = $derived(reading.value);
  const setup = $derived(table && clockSetup(table.clock));
  const method = $derived(setup?.methods.find(({ kind }) => kind === preferredSetup) ?? setup?.methods[0]);
</script>

<BenchFrame title="Clocks" summary="Rings whose neighbours add to nearly the same total." {history}>
  {#snippet actions()}
    <ResultActions
      disabled={!table}
      sheet={() => clockSheet(table!.clock, table!.window, force === 'best' ? {} : { force })}
      routine={() => clockRoutine(table!.clock, table!.window, force === 'best' ? undefined : force)}
      stack={() => ({ title: `A clock of ${table!.clock.length} hours`, faces: setup!.faces })}
    />
  {/snippet}
  <Columns sideWidth="minmax(0, 0.94fr)">
    {#snippet side()}
      {#if tab === 'setup' && method}
        <SetupTable {method} />
      {:else if table}
        <ClockTable {table} />
      {/if}
      <ClockFields {reading} />
    {/snippet}
    <Panel grow>
      <Tabs label="Task" options={TABS} value={tab} onchange={(tab) => history.show({ tab })} />
      <!-- Hidden rather than removed, so that a search runs on while the user looks at a result. -->
      <div class="stack find" hidden={tab !== 'find'}><FindClocks current={table?.clock} /></div>
      {#if tab === 'setup' && setup && method}
        <SetupMethods {setup} {method} />
      {:else if tab === 'force' && table}
        <ForceOuts {table} />
      {/if}
    </Panel>
  </Columns>
</BenchFrame>

<style>
  .find {
    flex: 1;
    gap: 0.65rem;
  }
</style>
