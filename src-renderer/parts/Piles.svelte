<!-- @component Piles in a row, each spread towards the viewer so that every card shows. Its last card lies on top. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    piles: readonly (readonly (Face | 'back')[])[];
    cardWidth?: string;
  }

  const { piles, cardWidth = '3.6rem' }: Props = $props();
</script>

<div class="piles" style:--card-width={cardWidth}>
  {#each piles as pile, index (index)}
    <div class="pile" role="group" aria-label="Pile {index + 1}">
      <span class="note">{index + 1}</span>
      <div class="spread">
        {#each pile as face, depth (depth)}<span class="card"><PlayingCard {face} /></span>{/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .piles {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: center;
    gap: var(--gap) 0.6rem;
  }
  .pile {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
  }
  .spread {
    width: var(--card-width);
    min-height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.07);
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 35%);
  }
  .card {
    position: relative;
    display: block;
    border-radius: 7% / 5%;
    box-shadow: 0 -1px 2px rgb(0 0 0 / 25%);
  }
  .card + .card {
    margin-top: calc(var(--card-width) * -0.92);
  }
</style>
