<script lang="ts">
  import Columns from '@renderer/parts/Columns.svelte';
  import MoveTable from '@renderer/parts/MoveTable.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { MOST_CARDS_STEPPED } from '@shared/moves/limits';
  import { framesOfStages, stagesOf } from '@shared/moves/stages';
  import { describePlacement, explainPlacement, placingFaros } from '@shared/piles/elmsley';
  import { deckFaces } from '@shared/piles/faces';
  import { MOST_CARDS_LISTED } from '@shared/piles/limits';
  import { placesThrough } from '@shared/piles/path';
  import { readPlacement } from '@shared/piles/read';
  import { placementRoutine } from '@shared/piles/routines';
  import { placementSheet } from '@shared/piles/sheets/shuffles';
  import FeltHeading from './FeltHeading.svelte';
  import { Form, type Results } from './form.svelte';
  import PathPicture from './PathPicture.svelte';

  const form = new Form('elmsley');
  const reading = follow(() => readPlacement(form.fields, MOST_CARDS_LISTED));
  const placement = $derived(reading.value);
  const faros = $derived(placement ? placingFaros(placement) : []);
  const ways = $derived(faros.map(({ way }) => way));
  const stages = $derived(stagesOf(faros, placement?.cards ?? 0));
  const frames = $derived(
    placement && placement.cards <= MOST_CARDS_STEPPED
      ? framesOfStages(stages, placement.cards, true)
      : undefined,
  );
  let step = $derived(frames ? frames.length - 1 : 0);

  export function results(): Results {
    return {
      disabled: !placement,
      sheet: () => placementSheet(placement!),
      routine: () => placementRoutine(placement!),
    };
  }
</script>

<Columns sideWidth="21rem">
  {#snippet side()}
    <Panel>
      <p>Carry one card to any place with the fewest perfect shuffles.</p>
      <div class="fields" style:--field-width="5.5rem">
        <TextField label="Cards" numeric {...form.text('cards', reading)} />
        <TextField label="From place" numeric {...form.text('from', reading)} />
        <TextField label="To place" numeric {...form.text('to', reading)} />
      </div>
      <Presets {...form.presets} />
    </Panel>
    {#if placement}
      <Verdict tone="good">{describePlacement(placement, faros)}</Verdict>
      {#if faros.length > 0}
        <Panel title="Why it works">
          <p>{explainPlacement(placement)}</p>
          <p class="note">
            For a card in the top half, an out faro doubles the number of cards above it. An in faro doubles
            it and adds one.
          </p>
        </Panel>
      {/if}
    {/if}
  {/snippet}
  {#if placement}
    {#if frames}
      <MoveTable {frames} faces={deckFaces(placement.cards)} lit={[placement.from - 1]} bind:step>
        {#snippet heading()}<FeltHeading name="Faros" value={ways.join(', ') || 'none'} />{/snippet}
      </MoveTable>
    {/if}
    <Panel>
      <PathPicture
        places={placesThrough(stages, placement.from)}
        cards={placement.cards}
        labels={['start', ...ways]}
      />
    </Panel>
  {/if}
</Columns>
