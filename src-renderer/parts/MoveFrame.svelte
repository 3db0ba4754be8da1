<!-- @component One frame of a move, with cards. Lay it on `Felt`, or let `MoveTable` do so. -->
<script lang="ts" module>
  /** Stands under a pile, such as its turn in a pickup. */
  export interface PileBadge {
    readonly text: string;
    readonly done: boolean;
  }
</script>

<script lang="ts">
  import { INKS } from '@shared/cards/art/drawing';
  import { JOKER, shortName, suitOf, type Face } from '@shared/cards/card';
  import type { Frame } from '@shared/moves/frame';
  import { DEEPEST_SPREAD, heapCardWidth, isWholePacket, spreadOf, type FrameLayout } from './frameGeometry';
  import Packet from './Packet.svelte';
  import PlayingCard from './PlayingCard.svelte';

  interface Props {
    frame: Frame;
    /** The packet, top first, whose places the frame names. */
    faces: readonly (Face | 'back')[];
    /** Cards, by those places, to stand out in place of the ones that have just moved. */
    lit?: readonly number[];
    badges?: readonly (PileBadge | undefined)[];
    layout?: FrameLayout;
    onpick?: (card: number) => void;
  }

  const { frame, faces, lit, badges, layout: given, onpick }: Props = $props();
  const layout = $derived(
    given ?? {
      cardWidth: faces.length <= 16 ? 50 : faces.length <= 60 ? 37 : 29,
      beside: false,
      deepest: DEEPEST_SPREAD,
    },
  );
  const LEAST_FULL_FACE_PX = 48;
  const standing = $derived(new Set(lit ?? frame.lit));
</script>

<!-- A small card, or a number card, does not show enough of itself above the next. -->
{#snippet covered(face: Face | 'back', pushedTogether: boolean)}
  {#if face !== 'back' && face !== JOKER && (typeof face === 'number' || layout.cardWidth < LEAST_FULL_FACE_PX)}
    {const ink = $derived(`suit-${(suitOf(face) ?? 'S').toLowerCase()}` as keyof typeof INKS)}
    <span
      class="index"
      aria-hidden="true"
      style:background={INKS['card-paper']}
      style:color="var(--{ink}, {INKS[ink]})"
    >
      {pushedTogether ? '' : shortName(face)}
    </span>
  {/if}
{/snippet}

<div
  class={['frame', { beside: layout.beside && frame.piles && frame.heaps.length > 0 }]}
  style:--width="{layout.cardWidth}px"
>
  {#if frame.piles}
    <div class="piles">
      {#each frame.piles as { label, cards }, index (index)}
        {const badge = $derived(badges?.[index])}
        <div class="pile" role="group" aria-label="Pile {label}">
          <span class="note" aria-hidden="true">{label}</span>
          <div class="spread" style:--spread={spreadOf(cards.length, layout)}>
            {#each cards as card (card)}
              <span class={['card', { lit: standing.has(card) }]}>
                <PlayingCard face={faces[card]!} />
                {#if card !== cards.at(-1)}{@render covered(faces[card]!, cards.length > layout.deepest)}{/if}
              </span>
            {/each}
          </div>
          {#if badge}<span class={['badge', { done: badge.done }]}>{badge.text}</span>{/if}
        </div>
      {/each}
    </div>
  {/if}
  {#each frame.heaps as { label, cards, faceUp }, index (index)}
    <div class="heap">
      <p class="note">
        {label}{cards.length === 0
          ? ' (empty)'
          : faceUp
            ? ', face up, from the underside'
            : ', top card first'}
      </p>
      <Packet
        {label}
        faces={cards.map((card) => faces[card]!)}
        captions={isWholePacket(frame) ? 'places' : undefined}
        lit={cards.flatMap((card, place) => (standing.has(card) ? [place] : []))}
        cardWidth="{heapCardWidth(frame, layout)}px"
        onpick={onpick && ((place) => onpick(cards[place]!))}
      />
    </div>
  {/each}
</div>

<style>
  .frame {
    display: grid;
    justify-items: center;
    gap: var(--gap);
  }
  .beside {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
  }
  .beside .heap {
    justify-self: start;
  }
  .heap p {
    margin-bottom: 0.35rem;
  }
  .piles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap) 10px;
  }
  .pile {
    display: grid;
    grid-template-rows: auto 1fr;
    align-items: start;
    justify-items: center;
    gap: 0.25rem;
    width: var(--width);
  }
  .spread {
    width: var(--width);
    min-height: calc(var(--width) * 1.4);
    border-radius: calc(var(--width) * 0.07);
    outline: 1px dashed var(--on-felt-soft);
    outline-offset: -1px;
  }
  .spread:has(.card) {
    outline: 0;
  }
  .card {
    position: relative;
    display: grid;
    border-radius: 7% / 5%;
    box-shadow: var(--card-shadow);
  }
  .card + .card {
    margin-top: calc(var(--width) * (var(--spread) - 1.4));
  }

  .index {
    position: absolute;
    inset: 1px 2px;

    font: 650 calc(var(--width) * 0.42) / 1.3 var(--font-display);
    text-align: center;
  }
  .lit {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .badge {
    margin-top: 0.15rem;
    padding: 0.05rem 0.3rem;
    border: 1px solid var(--gold);
    border-radius: 1rem;
    font-size: var(--text-small);
    font-weight: 600;
    white-space: nowrap;
  }
  .done {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
