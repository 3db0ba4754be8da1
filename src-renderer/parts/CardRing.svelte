<!-- @component Cards in a circle, clockwise, as large as its column allows. Put it on `Felt`. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import type { Snippet } from 'svelte';
  import PlayingCard from './PlayingCard.svelte';
  import { cardKeys, Rearranger } from './rearranger.svelte';
  import { degreesAt, OUTER_RADIUS, pointAt, ringGeometry, type RingGeometry } from './ringGeometry';

  interface Props {
    /** For screen readers. */
    label: string;
    /** `null` is an empty place. */
    faces: readonly (Face | 'back' | null)[];
    /** Outside each card; the places, from 1, unless given. */
    captions?: readonly (string | number)[];
    /** Places, from 0, of the cards that stand out. */
    lit?: readonly number[];
    picked?: number;
    onpick?: (place: number) => void;
    onmove?: (from: number, to: number) => void;
    /** Drawn under the cards, on the same square. */
    children?: Snippet<[RingGeometry]>;
  }

  const { label, faces, captions, lit = [], picked, onpick, onmove, children }: Props = $props();

  const size = $derived(faces.length);
  const geometry = $derived(ringGeometry(size));
  const keys = $derived(cardKeys(faces));
  const rearranger = new Rearranger(() => ({ size, onmove, onpick }));

  /** No card is turned by more than a right angle, so that a 6 is never a 9. */
  function turnAt(place: number): number {
    const degrees = degreesAt(place, size);
    return degrees - 180 * Math.round((degrees - 1) / 180);
  }
</script>

<div class="room">
  <div class="ring" role="group" aria-label={label}>
    {@render children?.(geometry)}
    {#each faces as face, place (keys[place])}
      {const { x, y } = $derived(pointAt(place, size, geometry.radius))}
      {const drag = $derived(rearranger.drag?.from === place ? rearranger.drag : undefined)}
      <button
        class={{
          lit: lit.includes(place) || picked === place || rearranger.drag?.over === place,
          dim: lit.length > 0 && !lit.includes(place),
          empty: face === null,
          drag,
          movable: onmove,
        }}
        aria-pressed={onpick && picked === place}
        style:left="{x}%"
        style:top="{y}%"
        style:width="{geometry.cardWidth}%"
        style:rotate="{drag ? 0 : turnAt(place)}deg"
        style:translate={drag && `calc(${drag.dx}px - 50%) calc(${drag.dy}px - 50%)`}
        {...rearranger.attributes(place)}
      >
        <span class="for-screen-readers">{place + 1}:</span>
        {#if face !== null}<PlayingCard {face} />{/if}
      </button>
    {/each}
    {#each { length: size }, place}
      {const { x, y } = $derived(pointAt(place, size, OUTER_RADIUS + 2.7))}
      <span class="caption" aria-hidden="true" style:left="{x}%" style:top="{y}%" style:--size={size}>
        {captions?.[place] ?? place + 1}
      </span>
    {/each}
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 21rem;
    container-type: size;
  }
  .ring {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    user-select: none;
  }
  button,
  .caption {
    position: absolute;
    translate: -50% -50%;
  }
  button {
    display: grid;
    aspect-ratio: 5 / 7;
    padding: 0;
    border: 0;
    border-radius: 7% / 5%;
    background: none;
    box-shadow: var(--card-shadow);
    transition:
      left var(--travel),
      top var(--travel),
      translate var(--travel),
      rotate var(--travel),
      filter var(--quick);
  }
  .movable {
    cursor: grab;
    touch-action: none;
  }
  .lit {
    box-shadow:
      0 0 0 3px var(--gold),
      var(--card-shadow);
  }
  .dim {
    filter: opacity(0.72);
  }
  .empty {
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 40%);
  }
  .drag {
    z-index: 2;
    cursor: grabbing;
    transition: rotate var(--quick);
  }
  .caption {
    color: var(--on-felt-soft);
    font: 500 min(2.9cqmin, 130cqmin / var(--size)) / 1 var(--font-display);
    white-space: nowrap;
  }
</style>
