<!-- @component Cards in reading order, top card first. They glide to their new places when the order changes. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import PlayingCard from './PlayingCard.svelte';
  import { cardKeys, Rearranger } from './rearranger.svelte';

  interface Props {
    /** For screen readers. */
    label: string;
    faces: readonly (Face | 'back')[];
    /** Under each card. `'places'` numbers them from 1. */
    captions?: readonly (string | number)[] | 'places';
    /** Places, from 0, of the cards that stand out. */
    lit?: readonly number[];
    cardWidth?: string;
    onpick?: (place: number) => void;
    /** Lets the user drag a card, or carry it with Shift and an arrow. */
    onmove?: (from: number, to: number) => void;
  }

  const { label, faces, captions, lit = [], cardWidth = '3.1rem', onpick, onmove }: Props = $props();
  const MOST_ANIMATED = 120;

  const rearranger = new Rearranger(() => ({ size: faces.length, onmove, onpick }));
  const keys = $derived(cardKeys(faces));
  const interactive = $derived(onpick !== undefined || onmove !== undefined);
  const duration = $derived(prefersReducedMotion.current || faces.length > MOST_ANIMATED ? 0 : 320);
</script>

<div class="packet" role="group" aria-label={label} style:--card-width={cardWidth}>
  {#each faces as face, place (keys[place])}
    {const drag = $derived(rearranger.drag?.from === place ? rearranger.drag : undefined)}
    <svelte:element
      this={interactive ? 'button' : 'div'}
      class={['slot', { lit: lit.includes(place) || rearranger.drag?.over === place, drag, movable: onmove }]}
      style:translate={drag && `${drag.dx}px ${drag.dy}px`}
      animate:flip={{ duration }}
      {...interactive ? rearranger.attributes(place) : {}}
    >
      <span class="card"><PlayingCard {face} /></span>
      {#if captions}<span class="note">{captions === 'places' ? place + 1 : captions[place]}</span>{/if}
    </svelte:element>
  {/each}
</div>

<style>
  .packet {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem 0.3rem;
  }
  .slot {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.15rem;
    min-width: var(--card-width);
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
  }
  .card {
    display: grid;
    width: var(--card-width);
    border-radius: 7% / 5%;
    box-shadow: var(--card-shadow);
    transition: translate var(--quick);
  }
  .lit .card {
    box-shadow:
      0 0 0 3px var(--gold),
      var(--card-shadow);
    translate: 0 -3px;
  }
  .note {
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .movable {
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  .drag {
    z-index: 2;
    cursor: grabbing;
  }
</style>
