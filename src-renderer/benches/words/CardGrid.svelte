<!-- @component The rows of a mnemonic, as large as their column allows: letters, cards, or cards with their letters. Put it on `Felt`. -->
<script lang="ts">
  import PlayingCard from '@renderer/parts/PlayingCard.svelte';
  import { mod } from '@shared/arithmetic';
  import type { Face } from '@shared/cards/card';
  import type { Mnemonic, Spot } from '@shared/words/mnemonic';
  import { hasSpot, sameSpot } from './table';

  interface Props {
    mnemonic: Mnemonic;
    /** Without it, the letters themselves lie on the table. */
    faceAt?: (spot: Spot) => Face | undefined;
    lettered?: boolean;
    lit?: readonly Spot[];
    /** Fades all that is not lit or wrong. */
    spotlight?: boolean;
    wrong?: readonly Spot[];
    namedRows?: readonly number[];
    onrow?: (row: number) => void;
    onpick?: (spot: Spot) => void;
    onpoint?: (spot: Spot | undefined) => void;
  }

  const {
    mnemonic,
    faceAt,
    lettered = true,
    lit = [],
    spotlight = false,
    wrong = [],
    namedRows = [],
    onrow,
    onpick,
    onpoint,
  }: Props = $props();

  const ARROWS: Record<string, readonly [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  let grid: HTMLElement;
  let wanted = $state.raw<Spot>({ row: 0, column: 0 });
  const active = $derived({
    row: mod(wanted.row, mnemonic.rows),
    column: mod(wanted.column, mnemonic.letters),
  });

  function onkeydown(event: KeyboardEvent): void {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    wanted = { row: active.row + down, column: active.column + across };
    grid.querySelectorAll<HTMLElement>('.spot')[active.row * mnemonic.letters + active.column]?.focus();
  }

  function handlers(spot: Spot) {
    if (!onpick) return { onpointerenter: () => onpoint?.(spot), onpointerleave: () => onpoint?.(undefined) };
    return {
      tabindex: sameSpot(spot, active) ? 0 : -1,
      'aria-pressed': hasSpot(lit, spot),
      onclick: () => onpick(spot),
      onfocus: () => (wanted = spot),
      onkeydown,
    };
  }
</script>

<div class="room" style:--rows={mnemonic.rows} style:--columns={mnemonic.letters}>
  <div class={['grid', { spotlight }]} role="group" aria-label="The rows" bind:this={grid}>
    {#each mnemonic.grid as letters, row (row)}
      {const named = $derived(namedRows.includes(row))}
      <div class={['line', { named }]}>
        {#if onrow}
          <button class="number" aria-label="Row {row + 1}" aria-pressed={named} onclick={() => onrow(row)}>
            {row + 1}
          </button>
        {:else}
          <span class="number" aria-hidden="true">{row + 1}</span>
        {/if}
        {#each { length: mnemonic.letters }, column}
          {const spot = $derived({ row, column })}
          {const face = $derived(faceAt?.(spot))}
          {const look = $derived(face !== undefined ? 'card' : faceAt || !letters[column] ? 'empty' : 'tile')}
          <svelte:element
            this={onpick ? 'button' : 'div'}
            class={['spot', look, { lit: hasSpot(lit, spot), wrong: hasSpot(wrong, spot) }]}
            {...handlers(spot)}
          >
            {#if onpick}<span class="for-screen-readers">Row {row + 1}, place {column + 1}:</span>{/if}
            {#if face !== undefined}<PlayingCard {face} />{/if}
            {#if lettered}<span class="letter">{letters[column] ?? '?'}</span>{/if}
          </svelte:element>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    flex: 1;
    min-height: 13rem;
    container-type: size;
    position: relative;
  }
  .grid {
    --pitch: min((100cqw - 3rem) / var(--columns), 100cqh / var(--rows) / 1.39);
    --width: calc(var(--pitch) * 0.88);
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .line {
    position: relative;
    display: flex;
    align-items: center;
    gap: calc(var(--pitch) * 0.12);
    padding: calc(var(--pitch) * 0.075) 0.4rem;
    border-radius: var(--radius-small);
    transition: background var(--quick);
  }
  .named {
    background: color-mix(in srgb, var(--gold) 22%, transparent);
  }
  .number {
    display: grid;
    place-items: center;
    width: min(1.9rem, var(--pitch));
    aspect-ratio: 1;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 50%;
    background: none;
    color: var(--on-felt-soft);
    font: 600 min(1rem, var(--pitch) * 0.6) / 1 var(--font-display);
  }
  button.number {
    border-color: var(--on-felt-soft);
    color: var(--on-felt);
  }
  /* The whole row answers to a click. */
  button.number::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
  }
  .line:has(button.number:hover):not(.named) {
    background: color-mix(in srgb, var(--on-felt) 9%, transparent);
  }
  .named .number {
    border-color: var(--gold);
    background: var(--gold);
    color: var(--on-gold);
  }
  .spot {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    width: var(--width);
    height: calc(var(--width) * 1.4);
    padding: 0;
    border: 0;
    border-radius: 6.7% / 4.8%;
    background: none;
    font: 600 calc(var(--width) * 0.55) / 1 var(--font-display);
    transition:
      filter var(--quick),
      background var(--quick);
  }
  .card,
  .tile {
    box-shadow: var(--card-shadow);
  }
  .tile {
    background: var(--on-felt);
    color: var(--felt-edge);
    cursor: default;
  }
  .empty {
    border: 1px dashed var(--on-felt-soft);
    color: var(--on-felt-soft);
  }
  .card .letter {
    position: absolute;
    bottom: -3%;
    left: -5%;
    display: grid;
    place-items: center;
    min-width: 1.5em;
    height: 1.5em;
    border-radius: 1em;
    background: var(--felt-edge);
    color: var(--on-felt);
    font-size: 0.5em;
  }
  .lit {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .wrong {
    box-shadow: 0 0 0 3px var(--chalk-3);
  }
  .tile.wrong,
  .card.wrong .letter {
    background: var(--chalk-3);
    color: var(--on-gold);
  }
  .tile.wrong .letter {
    text-decoration: underline wavy 0.05em;
    text-underline-offset: 0.15em;
  }
  .tile.lit,
  .card.lit .letter {
    background: var(--gold);
    color: var(--on-gold);
  }
  .spotlight .card:not(.lit, .wrong) {
    filter: brightness(0.62);
  }
  .spot:focus-visible {
    outline-offset: 3px;
  }
</style>
