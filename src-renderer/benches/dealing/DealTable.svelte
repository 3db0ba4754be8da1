<!-- @component The deal on the felt, move by move, or the building of its packet. -->
<script lang="ts">
  import Felt from '@renderer/parts/Felt.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import Stepper from '@renderer/parts/Stepper.svelte';
  import { buildingScenes, dealingScenes } from '@shared/dealing/steps';
  import type { TableDeal } from '@shared/dealing/table';
  import { history } from './bench';
  import CardRows from './CardRows.svelte';

  const { deal }: { deal: TableDeal } = $props();

  const SHOWN = optionsOf({ deal: 'The deal', building: 'Build it by hand' });
  const MOST_LETTERS_SHOWN = 32;
  const MOST_CARDS_IN_VIEW = 78;

  const { shown } = $derived(history.value);
  const scenes = $derived(shown === 'deal' ? dealingScenes(deal) : buildingScenes(deal));
  // Text compares by content, so a change elsewhere in the bench leaves the step where it is.
  const subject = $derived(`${shown} ${deal.packet.join()} ${deal.dealing.pattern}`);
  let step = $derived((void subject, 0));
  const scene = $derived(scenes.at(Math.min(step, scenes.last)));
</script>

<Felt grow>
  <div class="row head">
    <Segmented label="Show" options={SHOWN} value={shown} onchange={(shown) => history.show({ shown })} />
    {#if scene.said && scene.said.letters.length <= MOST_LETTERS_SHOWN}
      <p class="letters" role="img" aria-label={scene.said.word}>
        {#each scene.said.letters as letter, at (at)}
          <span class={{ done: at < scene.lettersDone, now: at === scene.lettersDone - 1 }}>{letter}</span>
        {/each}
      </p>
    {/if}
  </div>
  <CardRows packet={deal.packet} hand={scene.hand} dealt={scene.dealt} moved={scene.moved} />
  <div class={{ pinned: deal.packet.length > MOST_CARDS_IN_VIEW }}>
    <Stepper bind:step last={scenes.last} caption={scene.caption} msPerStep={shown === 'deal' ? 550 : 1400} />
  </div>
</Felt>

<style>
  .head {
    justify-content: space-between;
  }
  .pinned {
    position: sticky;
    bottom: 0;
    z-index: 2;
    padding: var(--gap-small);
    border-radius: var(--radius-small);
    background: var(--felt-edge);
  }
  .letters {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  span {
    min-width: 1.55em;
    padding: 0 0.2em;
    border: 1px solid var(--on-felt-soft);
    border-radius: 5px;
    font-weight: 650;
    line-height: 1.7;
    text-align: center;
    text-transform: uppercase;
  }
  .done {
    border-color: var(--gold);
    color: var(--gold);
  }
  .now {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
