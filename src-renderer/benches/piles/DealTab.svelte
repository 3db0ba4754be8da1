<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { nearestWorkingPiles } from '@shared/moves/gathering';
  import { MOST_CARDS_STEPPED } from '@shared/moves/limits';
  import { orderBy } from '@shared/piles/chain';
  import { faceOf } from '@shared/piles/faces';
  import { MOST_CARDS_LISTED } from '@shared/piles/limits';
  import { describeDeal, packModulus, peirceFigures, whyRuleFails } from '@shared/piles/peirce';
  import { readDeal } from '@shared/piles/read';
  import { dealRoutine } from '@shared/piles/routines';
  import { dealSheet } from '@shared/piles/sheets/peirce';
  import BringCard from './BringCard.svelte';
  import DealTable from './DealTable.svelte';
  import { Form, type Results } from './form.svelte';
  import ImaginedCard from './ImaginedCard.svelte';
  import RoundRows from './RoundRows.svelte';
  import TooManyCards from './TooManyCards.svelte';

  const form = new Form('deal');
  const { cards, piles, imagined } = $derived(form.fields);
  const reading = follow(() => readDeal({ cards, piles, imagined }, MOST_CARDS_LISTED));
  const deal = $derived(reading.value);
  const objection = $derived(deal && whyRuleFails(deal));
  const figures = $derived(deal && !objection ? peirceFigures(deal) : undefined);
  const order = $derived(
    deal && figures ? orderBy({ a: deal.piles, b: 0 }, packModulus(deal)).slice(0, deal.cards) : [],
  );

  export function results(): Results {
    return {
      disabled: !figures,
      sheet: () => dealSheet(deal!),
      routine: () => dealRoutine(deal!),
      stack: () => ({
        title: `Peirce’s deal into ${deal!.piles} piles`,
        faces: order.map((value) => faceOf(value, deal!.cards)),
      }),
    };
  }
</script>

<Columns sideWidth="21rem">
  {#snippet side()}
    <Panel>
      <div class="fields">
        <TextField label="Cards" numeric {...form.text('cards', reading)} />
        <TextField label="Piles" numeric {...form.text('piles', reading)} />
      </div>
      <ImaginedCard
        cards={deal?.cards}
        checked={imagined}
        onchange={(imagined) => form.update({ imagined })}
      />
      <Presets {...form.presets} />
    </Panel>
    {#if deal}
      {#if figures}
        <Verdict tone="good">{describeDeal(deal, figures)}</Verdict>
      {:else}
        <Verdict tone="warn">
          <div class="stack tight">
            {objection}
            <div class="row">
              {#each nearestWorkingPiles(deal.cards, deal.piles, deal.imagined) as count (count)}
                <Button onclick={() => form.update({ piles: String(count) })}>Deal {count} piles</Button>
              {/each}
            </div>
          </div>
        </Verdict>
      {/if}
      <BringCard pack={deal} {form} />
    {/if}
  {/snippet}
  {#if deal}
    {#if deal.cards <= MOST_CARDS_STEPPED}
      <DealTable {deal} works={!objection} view={form.fields.view} onview={(view) => form.show({ view })} />
    {:else if figures}
      <TooManyCards {order} />
    {/if}
    {#if figures}<RoundRows {figures} />{/if}
  {/if}
</Columns>
