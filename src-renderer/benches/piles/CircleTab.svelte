<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { InputError } from '@shared/errors';
  import { MOST_CARDS_STEPPED } from '@shared/moves/limits';
  import {
    circleOf,
    circleRun,
    circleValues,
    describeCircle,
    describeRun,
    nearestCircles,
    offerWords,
  } from '@shared/piles/circle';
  import { faceOf } from '@shared/piles/faces';
  import { MOST_CARDS_LISTED } from '@shared/piles/limits';
  import { readCut, readPack, readPiles } from '@shared/piles/read';
  import { circleRoutine } from '@shared/piles/routines';
  import { circleSheet } from '@shared/piles/sheets/peirce';
  import CircleTable from './CircleTable.svelte';
  import { Form, type Results } from './form.svelte';
  import ImaginedCard from './ImaginedCard.svelte';
  import TooManyCards from './TooManyCards.svelte';

  const form = new Form('circle');
  const reading = follow(() => circleOf(readPack(form.fields, MOST_CARDS_LISTED, 3)));
  const works = $derived((reading.value?.multipliers.length ?? 0) > 0);
  // It keeps its own circle, so that the last one that worked stays on the table.
  const performance = follow(() => {
    const circle = reading.value;
    if (!circle || !works) throw new InputError('The trick cannot be done with this packet.');
    const { cut, first } = form.fields;
    const piles = first.trim() === '' ? undefined : readPiles(first, circle.cards, 'first');
    const run = circleRun(circle, readCut(cut, circle.cards), piles);
    return { circle, run, order: circleValues(circle.modulus, run.multiplier).slice(0, circle.cards) };
  });
  const shown = $derived(performance.value);

  export function results(): Results {
    return {
      disabled: !shown || !works,
      sheet: () => circleSheet(shown!.circle, shown!.run),
      routine: () => circleRoutine(shown!.circle, shown!.run),
      stack: () => ({
        title: 'Peirce’s circle',
        faces: shown!.order.map((value) => faceOf(value, shown!.circle.cards)),
      }),
    };
  }
</script>

<Columns sideWidth="21rem">
  {#snippet side()}
    {const circle = $derived(reading.value)}
    <Panel>
      <div class="fields" style:--field-width="5.5rem">
        <TextField label="Cards" numeric {...form.text('cards', reading)} />
        <TextField label="Their cut" numeric {...form.text('cut', performance)} />
        <TextField
          label="Their piles"
          numeric
          placeholder={String(circle?.multipliers[0] ?? '')}
          {...form.text('first', performance)}
        />
      </div>
      <ImaginedCard
        cards={circle?.cards}
        checked={form.fields.imagined}
        onchange={(imagined) => form.update({ imagined, cut: '0' })}
      />
      <Presets {...form.presets} />
    </Panel>
    {#if circle && works}
      <Verdict tone="good">
        {describeCircle(circle)}
        {#if shown?.circle === circle && (shown.run.cut > 0 || shown.run.deals.length > 1)}
          <strong>{describeRun(circle, shown.run)}</strong>
        {/if}
      </Verdict>
      <Panel title="The second choice to offer">
        <table>
          <thead><tr><th>They name</th><th>You offer</th></tr></thead>
          <tbody>
            {#each circle.offers as offer (offer.first)}
              <tr>
                <td>
                  <Button
                    look="chip"
                    aria-pressed={shown?.run.deals[0] === offer.first}
                    onclick={() => form.update({ first: String(offer.first) })}
                  >
                    {offer.first} piles
                  </Button>
                </td>
                <td>{offerWords(offer)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Panel>
    {:else if circle}
      <Verdict tone="warn">
        <div class="stack tight">
          {describeCircle(circle)}
          <div class="row">
            {#each nearestCircles(circle.cards).filter((cards) => cards <= MOST_CARDS_LISTED) as cards (cards)}
              <Button
                onclick={() => form.update({ cards: String(cards), imagined: false, cut: '0', first: '' })}
              >
                Use {cards} cards
              </Button>
            {/each}
          </div>
        </div>
      </Verdict>
    {/if}
  {/snippet}
  {#if shown && shown.circle.cards <= MOST_CARDS_STEPPED}
    <CircleTable circle={shown.circle} run={shown.run} />
  {:else if shown}
    <TooManyCards order={shown.order} />
  {/if}
</Columns>

<style>
  td {
    padding-block: 0.15rem;
  }
</style>
