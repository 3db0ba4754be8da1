<!-- @component The card table with a step-through of frames. It fills its column, and sizes the cards to fit. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import type { Frame } from '@shared/moves/frame';
  import type { Snippet } from 'svelte';
  import Felt from './Felt.svelte';
  import { fittingLayout } from './frameGeometry';
  import MoveFrame, { type PileBadge } from './MoveFrame.svelte';
  import Stepper from './Stepper.svelte';

  interface Props {
    frames: readonly Frame[];
    step: number;
    /** These four go to `MoveFrame`. */
    faces: readonly (Face | 'back')[];
    lit?: readonly number[];
    badges?: readonly (PileBadge | undefined)[];
    onpick?: (card: number) => void;
    /** The most cards of a pile that are spread so that each can be read. */
    deepest?: number;
    /** A line above the cards. */
    heading?: Snippet;
    /** Takes the place of the cards in the last frame. */
    finale?: Snippet;
  }

  let { frames, step = $bindable(), deepest, heading, finale, ...cards }: Props = $props();
  const RING_ROOM_PX = 12;

  let width = $state(0);
  let height = $state(0);
  const last = $derived(frames.length - 1);
  const frame = $derived(frames[Math.min(step, last)]!);
  const withPiles = $derived(frame.piles !== undefined);
  const alike = $derived(frames.filter(({ piles }) => (piles !== undefined) === withPiles));
  const layout = $derived(fittingLayout(alike, width - RING_ROOM_PX, height, deepest));
</script>

<Felt grow>
  {@render heading?.()}
  {#if finale && step >= last}
    {@render finale()}
  {:else}
    <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (deep piles scroll, and must do so by keyboard too) -->
      <div class="cards" role="region" aria-label="The table" tabindex="0">
        <div><MoveFrame {frame} {...cards} {layout} /></div>
      </div>
    </div>
  {/if}
  <Stepper bind:step {last} caption={frame.caption} msPerStep={frames.length > 40 ? 500 : 1100} />
</Felt>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 13rem;
  }
  .cards {
    position: absolute;
    inset: 0;
    display: grid;
    padding: 0 4px;
    overflow-y: auto;
  }
  .cards > div {
    margin-block: auto;
  }
</style>
