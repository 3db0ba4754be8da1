<!-- @component Sties in a ring, clockwise from the top. -->
<script lang="ts">
  import { range } from '@shared/arithmetic';

  interface Props {
    sties: number;
    /** How many pigs each holds, if there is an answer. */
    ring?: readonly number[];
    lit?: number;
  }

  const { sties, ring, lit }: Props = $props();
  const MOST_DRAWN = 20;
  const ACROSS = 5;

  const side = $derived(Math.min(104, 660 / (sties + 2.4)));
  const radius = $derived(198 - side / 2);
  const drawn = $derived(ring !== undefined && sties <= 8 && Math.max(...ring) <= MOST_DRAWN);

  function at(place: number): string {
    const angle = (2 * Math.PI * place) / sties;
    return `translate(${radius * Math.sin(angle)} ${-radius * Math.cos(angle)})`;
  }
</script>

<div>
  <svg
    viewBox="-200 -200 400 400"
    role="img"
    aria-label={ring ? `The sties hold ${ring.join(', ')}` : 'Sties with no answer'}
  >
    <circle class="path" r={radius} />
    {#each range(0, sties - 1) as place (place)}
      {#if sties <= 12}
        <path
          class="arrow"
          d="M-4-6l8 6l-8 6"
          transform="{at(place + 0.5)} rotate({(360 * (place + 0.5)) / sties})"
        />
      {/if}
      <g class={{ lit: place === lit }} transform="{at(place)} scale({side / 100})">
        <rect x="-50" y="-50" width="100" height="100" rx="14" />
        <text y={drawn ? -30 : 0} font-size={drawn ? 26 : 46}>{ring?.[place] ?? '?'}</text>
        {#each range(0, drawn ? ring![place]! - 1 : -1) as pig (pig)}
          <g transform="translate({((pig % ACROSS) - 2) * 17} {Math.floor(pig / ACROSS) * 15 - 6})">
            <path class="pig" d="M-6.5-7l4 2h5l4-2l-.8 4.5a6.2 6.2 0 1 1-11.4 0z" />
            <ellipse class="snout" cy="1.8" rx="2.8" ry="1.9" />
          </g>
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1 0 16rem;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .path,
  .arrow {
    fill: none;
    stroke: var(--on-felt-soft);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .path {
    stroke-dasharray: 1 6;
  }
  rect {
    fill: var(--felt-edge);
    stroke: var(--on-felt-soft);
    stroke-width: 1.5;
  }
  .lit rect {
    stroke: var(--gold);
    stroke-width: 4;
  }
  text {
    fill: var(--on-felt);
    font-family: var(--font-display);
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }
  .pig {
    fill: var(--chalk-3);
  }
  .snout {
    fill: var(--felt-edge);
    opacity: 0.4;
  }
</style>
