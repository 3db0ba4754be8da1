<!-- @component A scatter, line or bar chart. Pointing at it, or the arrow keys, read off a point. -->
<script lang="ts">
  import { grouped } from '@shared/text/phrases';
  import { plotScales, seriesPath, type Point, type Series } from './plotGeometry';

  interface Props {
    /** For screen readers. */
    label: string;
    /** Up to four, in the theme's series colours. The first is the one that is read off. */
    series: readonly Series[];
    xLabel: string;
    yLabel: string;
    /** For positive values only. */
    logY?: boolean;
    height?: string;
    /** The x of the point that stands out. */
    marked?: number;
    describe?: (point: Point) => string;
    /** A click, or Enter. */
    onpick?: (x: number) => void;
  }

  const {
    label,
    series,
    xLabel,
    yLabel,
    logY = false,
    height = '14rem',
    marked,
    describe = ([x, y]) => `${xLabel} ${grouped(x)}: ${y.toLocaleString('en')}`,
    onpick,
  }: Props = $props();

  const KEY_STEPS: Record<string, number> = {
    ArrowRight: 1,
    ArrowUp: 1,
    ArrowLeft: -1,
    ArrowDown: -1,
    PageUp: 10,
    PageDown: -10,
    End: Infinity,
    Home: -Infinity,
  };

  const box = $state({ width: 0, height: 0 });
  let pointed = $state<number>();
  const scales = $derived(plotScales(series, box.width, box.height, logY));
  const points = $derived(series[0]?.points ?? []);
  const index = $derived(pointed ?? points.findIndex(([x]) => x === marked));
  const current = $derived(points[index]);

  function pointAt({ offsetX }: PointerEvent): void {
    const distance = ([x]: Point) => Math.abs(scales.x(x) - offsetX);
    pointed = points.reduce((best, point, at) => (distance(point) < distance(points[best]!) ? at : best), 0);
  }

  function pick(): void {
    if (current) onpick?.(current[0]);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') pick();
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    pointed = Math.max(0, Math.min(points.length - 1, index + step));
  }
</script>

<figure>
  <figcaption class="note">
    <span>{yLabel}</span>
    {#if series.length > 1}
      {#each series as { name }, at (name)}
        <span class="key" style:--colour="var(--series-{at + 1})">{name}</span>
      {/each}
    {/if}
    <span class="reading">{current ? describe(current) : ''}</span>
  </figcaption>
  <div
    role="slider"
    tabindex="0"
    aria-label={label}
    aria-valuemin={points[0]?.[0] ?? 0}
    aria-valuemax={points.at(-1)?.[0] ?? 0}
    aria-valuenow={(current ?? points[0])?.[0] ?? 0}
    aria-valuetext={current && describe(current)}
    class={{ pickable: onpick }}
    style:height
    bind:clientWidth={box.width}
    bind:clientHeight={box.height}
    onpointermove={pointAt}
    onpointerleave={() => (pointed = undefined)}
    onblur={() => (pointed = undefined)}
    onclick={pick}
    {onkeydown}
  >
    {#if box.width > 0 && points.length > 0}
      {const { x, y, xTicks, yTicks, left, right, top, bottom } = $derived(scales)}
      <svg aria-hidden="true">
        {#each yTicks as { value, text } (value)}
          <line x1={left} x2={right} y1={y(value)} y2={y(value)} />
          <text x={left - 7} y={y(value)} dy="0.35em" text-anchor="end">{text}</text>
        {/each}
        {#each xTicks as { value, text } (value)}
          <line class="axis" x1={x(value)} x2={x(value)} y1={bottom} y2={bottom + 4} />
          <text x={x(value)} y={bottom + 17} text-anchor="middle">{text}</text>
        {/each}
        <line class="axis" x1={left} x2={right} y1={bottom} y2={bottom} />
        <text x={(left + right) / 2} y={box.height - 4} text-anchor="middle">{xLabel}</text>
        {#each series as one, at (one.name)}
          {const { d, width } = $derived(seriesPath(one, scales))}
          <path class={one.kind} {d} stroke-width={width} style:stroke="var(--series-{at + 1})" />
        {/each}
        {#if current}
          <line class="axis guide" x1={x(current[0])} x2={x(current[0])} y1={top} y2={bottom} />
          <circle cx={x(current[0])} cy={y(current[1])} r="4.5" />
        {/if}
      </svg>
    {/if}
  </div>
</figure>

<style>
  figure {
    min-width: 0;
  }
  figcaption {
    display: flex;
    gap: var(--gap);
    white-space: nowrap;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.35em;
    border-radius: 50%;
    background: var(--colour);
  }
  .reading {
    margin-left: auto;
    overflow: hidden;
    color: var(--ink);
    font-variant-numeric: tabular-nums;
    text-overflow: ellipsis;
  }
  div {
    border-radius: var(--radius-small);
  }
  .pickable {
    cursor: pointer;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  line {
    stroke: var(--line);
  }
  .axis {
    stroke: var(--line-strong);
  }
  .guide {
    stroke-dasharray: 2 3;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .bar {
    stroke-linecap: butt;
  }
  circle {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
