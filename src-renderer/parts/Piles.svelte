<!-- @component Piles in a row, each spread towards the viewer so that every card shows. Its last card lies on top. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    piles: readonly (readonly (Face | 'back')[])[];
    /** Above each pile; the piles are numbered from 1 unless given. */
    captions?: readonly (string | number)[];
    /** The piles, from 0, that stand out. */
    lit?: readonly number[];
    cardWidth?: string;
  }

  const { piles, captions, lit = [], cardWidth = '3.6rem' }: Props = $props();
</script>

<div class="piles" style:--card-width={cardWidth}>
  {#each piles as pile, index (index)}
    <div class={['pile', { lit: lit.includes(index) }]} role="group" aria-label="Pile {index + 1}">
      <span class="note">{captions?.[index] ?? index + 1}</span>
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
  .lit .spread {
    box-shadow: 0 0 0 3px var(--gold);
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
