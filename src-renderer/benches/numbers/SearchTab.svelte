<script lang="ts">
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import Select from '@renderer/parts/Select.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { inField } from '@shared/errors';
  import { readBase } from '@shared/numbers/digits';
  import { ALIQUOT_BOUND, COLLATZ_BOUND } from '@shared/numbers/limits';
  import {
    collatzSearch,
    narcissisticSearch,
    readBound,
    readLengths,
    sociableSearch,
  } from '@shared/numbers/searches';
  import { COLLATZ_TABLE, narcissisticTable, SOCIABLE_TABLE } from '@shared/numbers/sheets/found';
  import { history } from './bench';
  import SearchResults from './SearchResults.svelte';
  import StateField from './StateField.svelte';
  import type { Actions, Tab } from './tab';

  const SEARCHES = optionsOf({
    narcissistic: 'Narcissistic numbers',
    collatz: 'Collatz records',
    sociable: 'Amicable and sociable numbers',
  });

  const { search, lengths, searchBase, collatzBound, aliquotBound } = $derived(history.value);
  const narcissistic = follow(() => ({
    ...inField('lengths', () => readLengths(lengths)),
    base: inField('searchBase', () => readBase(searchBase)),
  }));
  const collatz = follow(() => inField('collatzBound', () => readBound(collatzBound, COLLATZ_BOUND)));
  const sociable = follow(() => inField('aliquotBound', () => readBound(aliquotBound, ALIQUOT_BOUND)));
  let results = $state<Tab>();

  export function actions(): Actions | undefined {
    return results?.actions();
  }
</script>

<Columns>
  {#snippet side()}
    <Panel title="The search">
      <div class="fields">
        <Select
          wide
          label="Look for"
          options={SEARCHES}
          value={search}
          onchange={(search) => history.update({ search })}
        />
        {#if search === 'narcissistic'}
          <StateField
            numeric
            field="lengths"
            label="Digits"
            hint="Such as 16, or 1..39"
            result={narcissistic}
          />
          <StateField numeric field="searchBase" label="Base" result={narcissistic} />
        {:else if search === 'collatz'}
          <StateField
            wide
            field="collatzBound"
            label="Up to"
            hint="Such as 1,000,000 or 10^9"
            result={collatz}
          />
        {:else}
          <StateField
            wide
            field="aliquotBound"
            label="Up to"
            hint="Such as 1,000,000 or 10^8"
            result={sociable}
          />
        {/if}
      </div>
    </Panel>
  {/snippet}
  {#if search === 'narcissistic'}
    <SearchResults
      bind:this={results}
      type={narcissisticSearch}
      query={narcissistic.value}
      tableFor={({ base }) => narcissisticTable(base)}
    />
  {:else if search === 'collatz'}
    <SearchResults
      bind:this={results}
      type={collatzSearch}
      query={collatz.value}
      tableFor={() => COLLATZ_TABLE}
    />
  {:else}
    <SearchResults
      bind:this={results}
      type={sociableSearch}
      query={sociable.value}
      tableFor={() => SOCIABLE_TABLE}
    />
  {/if}
</Columns>
