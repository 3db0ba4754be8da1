<!-- @component One card's place after each move, drawn with the top of the packet at the top. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';

  interface Props {
    places: readonly number[];
    cards: number;
    /** Under each place. */
    labels: readonly string[];
    /** After each move, the highest and lowest place at which any chosen card can be. */
    bounds?: readonly (readonly [number, number])[];
  }

  const { places, cards, labels, bounds = [] }: Props = $props();
  const MARGIN = { left: 78, right: 26, top: 20, bottom: 26 };
  const LABEL_ROOM_PX = 22;

  let width = $state(600);
  let height = $state(130);
  const x = $derived(scaleLinear([0, Math.max(1, places.length - 1)], [MARGIN.left, width - MARGIN.right]));
  const y = $derived(scaleLinear([1, Math.max(2, cards)], [MARGIN.top, height - MARGIN.bottom]));
  const every = $derived(Math.ceil(LABEL_ROOM_PX / Math.max(1, x(1) - x(0))));
  const band = $derived([
    ...bounds.map(([highest], move) => `${x(move)},${y(highest)}`),
    ...bounds.map(([, lowest], move) => `${x(move)},${y(lowest)}`).reverse(),
  ]);
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg {width} {height} role="img" aria-label="The card’s places in turn: {places.join(', ')}">
    {#each [['top', 1], ['bottom', cards]] as const as [name, place] (name)}
      <line x1={MARGIN.left - 20} x2={width} y1={y(place)} y2={y(place)} />
      <text class="soft" x="0" y={y(place) + 4}>{name}</text>
    {/each}
    <polygon points={band.join(' ')} />
    <polyline points={places.map((place, move) => `${x(move)},${y(place)}`).join(' ')} />
    {#each places as place, move (move)}
      <circle cx={x(move)} cy={y(place)} r={every === 1 ? 4 : 2.5} />
      {#if every === 1}<text class="place" x={x(move)} y={y(place) - 8}>{place}</text>{/if}
      {#if move % every === 0}<text class="soft label" x={x(move)} y={height - 3}>{labels[move]}</text>{/if}
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    height: clamp(6.5rem, 17vh, 14rem);
  }
  svg {
    position: absolute;
  }
  line {
    stroke: var(--line);
  }
  polygon {
    fill: var(--accent-wash);
  }
  polyline {
    fill: none;
    stroke: var(--series-1);
    stroke-linejoin: round;
    stroke-width: 1.75;
  }
  circle {
    fill: var(--series-1);
  }
  text {
    fill: var(--ink);
    font-size: var(--text-small);
  }
  .place {
    font-weight: 650;
    paint-order: stroke;
    stroke: var(--surface);
    stroke-width: 4;
    text-anchor: middle;
  }
  .soft {
    fill: var(--ink-soft);
  }
  .label {
    text-anchor: middle;
  }
</style>
