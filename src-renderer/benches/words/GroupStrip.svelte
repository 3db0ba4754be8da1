<!-- @component The groups that spectators choose from, side by side. A card that has been laid leaves its outline. -->
<script lang="ts">
  import PlayingCard from '@renderer/parts/PlayingCard.svelte';
  import type { Face } from '@shared/cards/card';
  import type { Lay, Laying } from '@shared/words/laying';

  interface Props {
    laying: Laying;
    faces: readonly Face[];
    laid: readonly Lay[];
    lettered: boolean;
    /** The card that is to go down next. */
    next?: number;
    onpick?: (group: number) => void;
  }

  const { laying, faces, laid, lettered, next, onpick }: Props = $props();
  const size = $derived(faces.length / laying.groups.length);
</script>

<div class="strip" role="group" aria-label="The groups" style:--groups={laying.groups.length}>
  {#each laying.groups as letter, group (letter)}
    <svelte:element
      this={onpick ? 'button' : 'div'}
      class="group"
      {...onpick && { 'aria-label': `Pile ${group + 1}`, onclick: () => onpick(group) }}
    >
      <span class="cards">
        {#each { length: size }, member}
          {const card = $derived(group * size + member)}
          {const gone = $derived(laid.some((lay) => lay.card === card))}
          <span class={['card', { gone, next: card === next }]} style:z-index={gone ? 0 : 1}>
            {#if !gone}<PlayingCard face={faces[card]!} />{/if}
          </span>
        {/each}
      </span>
      <span class="name">{lettered ? letter.name : group + 1}</span>
    </svelte:element>
  {/each}
</div>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(min(var(--groups), 21), minmax(0, 2.5rem));
    justify-content: center;
    gap: 0.3rem calc(4rem / var(--groups));
  }
  .group {
    padding: 0;
    border: 0;
    background: none;
    text-align: center;
  }
  button.group:hover .name {
    color: var(--gold);
  }
  .cards {
    display: grid;
  }
  .card {
    position: relative;
    aspect-ratio: 5 / 7;
    border-radius: 6.7% / 4.8%;
    box-shadow: var(--card-shadow);
  }
  .card + .card {
    margin-top: -72%;
  }
  .gone {
    box-shadow: none;
  }
  .gone:last-child,
  .gone:first-child {
    background: color-mix(in srgb, var(--felt-edge) 55%, transparent);
  }
  .next {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .name {
    color: var(--on-felt-soft);
    font-family: var(--font-display);
    font-weight: 600;
  }
</style>
