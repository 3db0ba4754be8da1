<!-- @component Inside the ring of cards: each window's sum, and the polygons of a cycling clock. -->
<script lang="ts">
  import { placeByArrow } from '@renderer/parts/arrowKeys';
  import { pointAt, polygonPoints, type RingGeometry } from '@renderer/parts/ringGeometry';
  import { shortName } from '@shared/cards/card';

  interface Props {
    geometry: RingGeometry;
    window: number;
    sums: readonly number[];
    isAllowed: (sum: number) => boolean;
    polygons: readonly (readonly number[])[];
    /** The place at which the window in question starts. */
    pointed: number | undefined;
  }

  let { geometry, window, sums, isAllowed, polygons, pointed = $bindable() }: Props = $props();

  const CHALKS = 6;
  const LARGEST_PILL = 6.4;
  const SMALLEST_IN_ONE_CIRCLE = 4.6;

  const hours = $derived(sums.length);
  const room = $derived((2 * Math.PI * (geometry.innerRadius - 5)) / hours);
  /** A crowded clock staggers its sums on two circles. */
  const circles = $derived(room < SMALLEST_IN_ONE_CIRCLE ? 2 : 1);
  const pill = $derived(Math.min(LARGEST_PILL, room * (circles === 1 ? 0.92 : 1.55)));
  const digits = $derived(Math.max(2, ...sums.map((sum) => String(sum).length)));
  const radius = $derived(geometry.innerRadius - 2 - pill / 2);
  const polygonRadius = $derived(radius - pill * (circles - 0.5) - 1.5);

  function arc(start: number): string {
    const arcRadius = geometry.innerRadius - 1.1;
    const from = pointAt(start - 0.3, hours, arcRadius);
    const to = pointAt(start + window - 0.7, hours, arcRadius);
    const isLarge = window - 0.4 > hours / 2;
    return `M${from.x} ${from.y} A${arcRadius} ${arcRadius} 0 ${Number(isLarge)} 1 ${to.x} ${to.y}`;
  }

  function describe(start: number, sum: number): string {
    const last = ((start + window - 1) % hours) + 1;
    return `Hours ${start + 1} to ${last} sum to ${sum}${isAllowed(sum) ? '' : ', which is not wanted'}`;
  }

  function passOn(event: KeyboardEvent & { currentTarget: HTMLElement }, start: number): void {
    const next = placeByArrow(event, start, hours);
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('button')[next]?.focus();
  }
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each polygons as places, index (index)}
    <g style:color="var(--chalk-{(index % CHALKS) + 1})">
      <polygon points={polygonPoints(places, hours, polygonRadius)} />
      {#each places as place (place)}
        {const { x, y } = $derived(pointAt(place, hours, polygonRadius))}
        {const card = $derived(pointAt(place, hours, geometry.innerRadius))}
        <line x1={x} y1={y} x2={card.x} y2={card.y} />
        <circle cx={x} cy={y} r="0.65" />
      {/each}
    </g>
  {/each}
  {#if pointed !== undefined}<path d={arc(pointed)} />{/if}
</svg>

<div role="group" aria-label="Sums" style:--pill="{pill}cqmin" style:--digits={digits}>
  {#each sums as sum, start (start)}
    {const { x, y } = $derived(
      pointAt(start + (window - 1) / 2, hours, radius - pill * 0.9 * (start % circles)),
    )}
    <button
      class={{ unwanted: !isAllowed(sum), pointed: start === pointed }}
      aria-label={describe(start, sum)}
      tabindex={start === (pointed ?? 0) ? 0 : -1}
      style:left="{x}%"
      style:top="{y}%"
      onpointerenter={() => (pointed = start)}
      onpointerleave={() => (pointed = undefined)}
      onfocus={() => (pointed = start)}
      onblur={() => (pointed = undefined)}
      onkeydown={(event) => passOn(event, start)}
    >
      {shortName(sum)}
    </button>
  {/each}
</div>

<style>
  svg {
    position: absolute;
    inset: 0;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 0.3;
  }
  polygon {
    fill: currentColor;
    fill-opacity: 0.03;
  }
  line {
    stroke-dasharray: 0.1 0.9;
  }
  circle {
    fill: currentColor;
  }
  path {
    stroke: var(--gold);
    stroke-width: 0.7;
  }
  button {
    position: absolute;
    width: var(--pill);
    height: var(--pill);
    padding: 0;
    border: 1px solid rgb(255 255 255 / 22%);
    border-radius: 50%;
    background: var(--felt-edge);
    font-size: calc(var(--pill) * min(0.48, 1.3 / var(--digits)));
    font-weight: 600;
    line-height: 1;
    translate: -50% -50%;
  }
  /* Square as well as red, so that it stands out without colour. */
  .unwanted {
    border-color: #ffd2cb;
    border-radius: 18%;
    background: #b3261e;
    color: #fff;
  }
  .pointed {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
