<!-- @component One frame of a move, with cards. Lay it on `Felt`, above a `Stepper` that shows the frame's caption. -->
<script lang="ts">
  import type { Face } from '@shared/cards/card';
  import type { Frame } from '@shared/moves/frame';
  import Packet from './Packet.svelte';
  import Piles from './Piles.svelte';

  interface Props {
    frame: Frame;
    /** The packet, top first, whose places the frame names. */
    faces: readonly Face[];
    /** Cards, by those places, to stand out in place of the ones that have just moved. */
    lit?: readonly number[];
    cardWidth?: string;
    onpick?: (card: number) => void;
  }

  const { frame, faces, lit, cardWidth, onpick }: Props = $props();
  const width = $derived(
    cardWidth ?? (faces.length <= 16 ? '3.1rem' : faces.length <= 60 ? '2.3rem' : '1.8rem'),
  );
  const standing = $derived(new Set(lit ?? frame.lit));
  const facesOf = (cards: readonly number[]): Face[] => cards.map((card) => faces[card]!);
</script>

<div class="frame">
  {#if frame.piles}
    <Piles
      piles={frame.piles.map(({ cards }) => facesOf(cards))}
      captions={frame.piles.map(({ label }) => label)}
      cardWidth={width}
    />
  {/if}
  {#each frame.heaps as { label, cards }, index (index)}
    <div>
      <p class="note">{label}{cards.length === 0 ? ': empty' : ''}</p>
      <Packet
        {label}
        faces={facesOf(cards)}
        captions={frame.heaps.length === 1 && !frame.piles ? 'places' : undefined}
        lit={cards.flatMap((card, place) => (standing.has(card) ? [place] : []))}
        cardWidth={width}
        onpick={onpick && ((place) => onpick(cards[place]!))}
      />
    </div>
  {/each}
</div>

<style>
  .frame {
    display: grid;
    align-content: start;
    gap: var(--gap);
  }
  p {
    margin-bottom: 0.35rem;
  }
</style>
