<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { follow, type Followed } from '@renderer/state/results.svelte';
  import type { Face } from '@shared/cards/card';
  import type { Finding } from '@shared/stacks/lookUp';
  import { forceOf, MOST_OUTS, propertiesOf } from '@shared/stacks/properties';
  import { describeForce, describePatterns, describeSpeller } from '@shared/stacks/wording';
  import { readWholeNumber } from '@shared/text/wholeNumber';
  import { history } from './bench';

  const { faces, found }: { faces: readonly Face[]; found: Followed<Finding | undefined> } = $props();

  const { lookUp, adjacent } = $derived(history.value);
  const properties = $derived(propertiesOf(faces, settings.language));
  const force = follow(() =>
    adjacent.trim()
      ? forceOf(faces, readWholeNumber(adjacent, 'The number of cards', { least: 1, most: faces.length }))
      : undefined,
  );
</script>

{#snippet findings(title: string, sentences: readonly string[], otherwise: string)}
  <div>
    <h3>{title}</h3>
    {#each sentences as sentence (sentence)}<p>{sentence}</p>{:else}<p class="note">{otherwise}</p>{/each}
  </div>
{/snippet}

<Panel title="What it can do" grow>
  <div class="question">
    <TextField
      label="A number or a card"
      value={lookUp}
      failure={found.failure}
      onchange={(lookUp) => history.show({ lookUp })}
    />
    {#if found.value && !found.failure}<Verdict>{found.value.sentence}</Verdict>{/if}
  </div>
  <div class="findings">
    {@render findings(
      'Cycles',
      describePatterns(properties),
      'No suit, colour or rank goes round in a cycle.',
    )}
    {@render findings(
      'Forced totals, after any cut',
      properties.forces.map(describeForce),
      `No run of adjacent cards keeps to ${MOST_OUTS} totals or fewer.`,
    )}
    {@render findings(
      'Cards that spell from the top',
      properties.spellers.map((speller) => describeSpeller(speller, settings.language)),
      'None. Pick a card to see the cut that makes it spell.',
    )}
  </div>
  <div class="question">
    <TextField
      label="Adjacent cards to add"
      numeric
      value={adjacent}
      failure={force.failure}
      onchange={(adjacent) => history.show({ adjacent })}
    />
    {#if force.value && !force.failure}
      <Verdict tone={force.value.totals.length <= MOST_OUTS ? 'good' : 'plain'}>
        {describeForce(force.value)}
      </Verdict>
    {/if}
  </div>
</Panel>

<style>
  .findings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--gap);
  }
  p {
    margin-top: 0.3rem;
  }
  .question {
    display: grid;
    grid-template-columns: 9.5rem minmax(0, 1fr);
    align-items: end;
    gap: var(--gap);
  }
  .question > :global(*) {
    grid-column: auto;
  }
</style>
