<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import {
    ACE_TO_KING,
    DEALING_PRESETS,
    WHOLE_DECK,
    type DealingPreset,
    type DealingState,
  } from '@shared/dealing/benchState';
  import { callsCards, type BenchDeal } from '@shared/dealing/readState';
  import { dealVerdict, mismatch } from '@shared/dealing/wording';
  import { history } from './bench';
  import DealTable from './DealTable.svelte';
  import PatternFields from './PatternFields.svelte';
  import StateField from './StateField.svelte';
  import WordCounts from './WordCounts.svelte';

  const { reading }: { reading: Followed<BenchDeal> } = $props();

  const DIRECTIONS = optionsOf({ wanted: 'Find the packet', packet: 'Deal my packet' });
  const FILLS = { 'Ace to King': ACE_TO_KING, 'All 52': WHOLE_DECK };

  const { given } = $derived(history.value);
  const deal = $derived(reading.value?.deal);
  const problem = $derived(deal && reading.value?.called && mismatch(deal, reading.value.called));

  function isCurrent({ change }: DealingPreset): boolean {
    return Object.entries(change).every(([key, value]) => history.value[key as keyof DealingState] === value);
  }
</script>

<Columns>
  {#snippet side()}
    <Panel>
      <PatternFields results={[reading]} />
      <Segmented
        label="Direction"
        options={DIRECTIONS}
        value={given}
        onchange={(given) => history.update({ given })}
      />
      <StateField
        name={given}
        label={given === 'wanted' ? 'Cards, in the order to be dealt' : 'Packet, top card first'}
        rows={2}
        failure={failureAt(given, reading)}
      />
      <div class="row">
        {#each Object.entries(FILLS) as [name, cards] (name)}
          <Button look="chip" onclick={() => history.update({ [given]: cards })}>{name}</Button>
        {/each}
        <span class="note">or type a size</span>
      </div>
      {#if given === 'packet' && deal && callsCards(deal.dealing)}
        <StateField
          name="wanted"
          label="Cards to call, in turn"
          placeholder="The packet’s own, in deck order"
          rows={2}
          failure={failureAt('wanted', reading)}
        />
      {/if}
    </Panel>
    <Presets presets={DEALING_PRESETS} {isCurrent} onpick={({ change }) => history.update(change)} />
  {/snippet}
  {#if deal}
    <Verdict tone={problem ? 'warn' : 'good'}>{dealVerdict(deal)} {problem}</Verdict>
    <DealTable {deal} />
    {#if deal.schedule.pattern.kind === 'spell'}<WordCounts {deal} />{/if}
  {/if}
</Columns>
