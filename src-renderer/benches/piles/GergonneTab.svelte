<script lang="ts">
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import Select from '@renderer/parts/Select.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { InputError } from '@shared/errors';
  import { MOST_CARDS_STEPPED } from '@shared/moves/limits';
  import {
    describeGergonne,
    describePlan,
    gatherName,
    gatherPlans,
    placesText,
    possiblePlaces,
  } from '@shared/piles/gergonne';
  import { readGathers, readGergonneDeal, readPlace } from '@shared/piles/read';
  import { gergonneRoutine } from '@shared/piles/routines';
  import { gergonneSheet } from '@shared/piles/sheets/shuffles';
  import { Form, type Results } from './form.svelte';
  import GergonneTable from './GergonneTable.svelte';

  const FACINGS = optionsOf({ up: 'Face up', down: 'Face down' });
  const QUESTIONS = optionsOf({ gathers: 'Where does it end?', place: 'Send it to a place' });

  const form = new Form('gergonne');
  const { cards, piles, rounds, facing, given, gathers, place } = $derived(form.fields);
  const reading = follow(() => {
    const deal = readGergonneDeal({ cards, piles, rounds, facing }, MOST_CARDS_STEPPED);
    if (given === 'gathers') {
      const trick = { ...deal, gathers: readGathers(gathers, deal.piles, deal.rounds) };
      return { trick, sentence: describeGergonne(trick) };
    }
    const target = readPlace('place', place, deal.cards);
    const plans = gatherPlans(deal, deal.rounds);
    const plan = plans.get(target);
    const sentence = describePlan(deal, deal.rounds, target, plans);
    if (!plan) throw new InputError(sentence, { field: 'place' });
    return { trick: { ...deal, gathers: plan }, sentence };
  });
  const trick = $derived(reading.value?.trick);
  const possible = $derived(trick ? possiblePlaces(trick) : []);

  export function results(): Results {
    return { disabled: !trick, sheet: () => gergonneSheet(trick!), routine: () => gergonneRoutine(trick!) };
  }
</script>

<Columns sideWidth="21rem">
  {#snippet side()}
    <Panel>
      <div class="fields" style:--field-width="5.5rem">
        <TextField label="Cards" numeric {...form.text('cards', reading)} />
        <TextField label="Piles" numeric {...form.text('piles', reading)} />
        <TextField label="Rounds" numeric {...form.text('rounds', reading)} />
      </div>
      <Segmented
        label="Question"
        options={QUESTIONS}
        value={given}
        onchange={(given) => form.update({ given })}
      />
      <div class="fields">
        {#if given === 'gathers'}
          <TextField
            label="The chosen pile goes"
            placeholder="middle"
            suggestions={['top', 'middle', 'bottom']}
            {...form.text('gathers', reading)}
          />
        {:else}
          <TextField label="Named place" numeric {...form.text('place', reading)} />
        {/if}
        <Select
          label="Dealt"
          options={FACINGS}
          value={facing}
          onchange={(facing) => form.update({ facing })}
        />
      </div>
      <Presets {...form.presets} />
    </Panel>
    {#if trick}
      <Verdict tone={possible.at(-1)!.length === 1 ? 'good' : 'warn'}>{reading.value!.sentence}</Verdict>
      <Panel>
        <table>
          <thead><tr><th>Round</th><th>Its pile goes</th><th>The card is at</th></tr></thead>
          <tbody>
            {#each trick.gathers as gather, round (round)}
              <tr>
                <td>{round + 1}</td><th scope="row">{gatherName(gather, trick.piles)}</th><td>
                  {placesText(possible[round]!)}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Panel>
    {/if}
  {/snippet}
  {#if trick}
    <GergonneTable
      {trick}
      {possible}
      chosen={form.fields.chosen}
      onchoose={(chosen) => form.show({ chosen })}
    />
  {/if}
</Columns>
