<!-- @component One case of the routine, stepped through with cards. -->
<script lang="ts">
  import CardRing from '@renderer/parts/CardRing.svelte';
  import Felt from '@renderer/parts/Felt.svelte';
  import { fittingLayout } from '@renderer/parts/frameGeometry';
  import MoveFrame from '@renderer/parts/MoveFrame.svelte';
  import Packet from '@renderer/parts/Packet.svelte';
  import Stepper from '@renderer/parts/Stepper.svelte';
  import { type Face, shortName } from '@shared/cards/card';
  import { idOf, isFaceUp } from '@shared/routines/play/table';
  import { cardsAt, type Playback } from '@shared/routines/playback';
  import { MOST_RING_CARDS } from '@shared/sheets/limits';

  let { playback, step = $bindable() }: { playback: Playback; step: number } = $props();
  const MOST_NAMES = 8;
  const ROOM_FOR_RINGS_PX = 12;
  const CARD_GAP_PX = 8;
  /** A card's height, its letter and the gap below, in card widths. */
  const ROW_HEIGHT = 2.05;

  let width = $state(0);
  let height = $state(0);

  const last = $derived(playback.frames.length - 1);
  const frame = $derived(playback.frames[Math.min(step, last)]!);
  const moment = $derived(playback.moments[Math.min(step, last)]!);
  const { hand, layout, numbers, cards } = $derived(moment.table);
  const alike = $derived(playback.frames.filter(({ heaps }) => heaps[0]?.label === frame.heaps[0]?.label));
  const fitted = $derived(fittingLayout(alike, width - ROOM_FOR_RINGS_PX, height));

  /** Every card shows its face, except among cards that lie both ways, where the way that each lies is the point. */
  const facesById = $derived.by(() => {
    const shown = cardsAt(moment);
    const mixed = shown.some(isFaceUp);
    const faces: (Face | 'back')[] = [];
    for (const card of shown) faces[idOf(card)] = mixed && !isFaceUp(card) ? 'back' : playback.faceOf(card);
    return faces;
  });
  const litAmong = (some: readonly number[]) =>
    some.flatMap((card, place) => (frame.lit.includes(idOf(card)) ? [place] : []));
  const named = $derived(
    [
      ...[...cards].map(([name, card]) => [name, shortName(playback.faceOf(card))]),
      ...[...numbers].map(([name, value]) => [name, shortName(value)]),
    ].slice(-MOST_NAMES),
  );
</script>

<Felt grow>
  <dl class="row">
    {#each named as [name, value] (name)}<div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>{/each}
  </dl>
  <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a large packet scrolls, and must do so by keyboard too) -->
    <div class="cards" role="region" aria-label="The table" tabindex="0">
      {#if layout?.kind === 'circle' && hand.length > 2 && hand.length <= MOST_RING_CARDS}
        <CardRing label="The circle" faces={hand.map(playback.faceOf)} lit={litAmong(hand)} />
      {:else if layout?.kind === 'rows'}
        {const { grid, letters } = $derived(layout.mnemonic)}
        {const rowWidth = $derived(
          Math.max(26, Math.min(width / letters - CARD_GAP_PX, height / grid.length / ROW_HEIGHT)),
        )}
        <div class="rows">
          {#each grid as captions, row (row)}
            {const rowCards = $derived(hand.slice(row * letters, (row + 1) * letters))}
            <Packet
              label="Row {row + 1}"
              faces={rowCards.map(playback.faceOf)}
              {captions}
              lit={litAmong(rowCards)}
              cardWidth="{rowWidth}px"
            />
          {/each}
        </div>
      {:else}
        <div class="frame"><MoveFrame {frame} faces={facesById} layout={fitted} /></div>
      {/if}
    </div>
  </div>
  <Stepper bind:step {last} caption={frame.caption} msPerStep={1400} />
  {#if playback.shortened}<p class="note">Only the first {last + 1} steps are shown.</p>{/if}
</Felt>

<style>
  dl {
    gap: 0.1rem 0.9rem;
    min-height: 1.3rem;
  }
  dt,
  dd {
    display: inline;
    overflow-wrap: anywhere;
  }
  dt {
    color: var(--on-felt-soft);
  }
  dd {
    color: var(--gold);
    font-weight: 650;
  }
  .room {
    position: relative;
    flex: 1;
    min-height: 11rem;
  }
  .cards {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: 0 4px;
    overflow: auto;
  }
  .cards > :global(.room) {
    min-height: 0;
  }
  .frame {
    margin-block: auto;
  }
  .rows {
    display: grid;
    gap: 0.3rem;
    margin: auto;
    padding-top: 6px;
  }
</style>
