<!-- @component A clock in miniature. The thread joins its values in rising order, which shows its symmetry. -->
<script lang="ts">
  import { pointAt, polygonPoints } from '@renderer/parts/ringGeometry';
  import { shortName } from '@shared/cards/card';
  import type { Clock } from '@shared/clocks/clock';

  const { clock }: { clock: Clock } = $props();

  const hours = $derived(clock.length);
  const fontSize = $derived(Math.min(11.5, 165 / hours));
  const radius = $derived(47 - fontSize * 0.7);
  const rising = $derived([...clock.keys()].sort((a, b) => clock[a]! - clock[b]!));
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={clock.join(' ')} font-size={fontSize}>
  <polygon points={polygonPoints(rising, hours, radius - fontSize * 0.95)} />
  {#each clock as value, place (place)}
    <text {...pointAt(place, hours, radius)}>{shortName(value)}</text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
  }
  polygon {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-opacity: 0.65;
    vector-effect: non-scaling-stroke;
  }
  text {
    dominant-baseline: central;
    fill: var(--ink);
    font-weight: 550;
    text-anchor: middle;
  }
</style>
