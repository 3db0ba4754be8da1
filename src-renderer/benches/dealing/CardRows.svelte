<!-- @component The hand above the dealt cards. Each card is one element, so it glides from place to place. -->
<script lang="ts">
  import PlayingCard from '@renderer/parts/PlayingCard.svelte';
  import type { Face } from '@shared/cards/card';
  import { range } from '@shared/arithmetic';
  import { cardsNamed } from '@shared/dealing/wording';

  interface Props {
    packet: readonly Face[];
    /** Original places, from 1. */
    hand: readonly number[];
    dealt: readonly number[];
    moved?: number;
  }

  const { packet, hand, dealt, moved }: Props = $props();
  const MOST_ANIMATED = 120;

  const columns = $derived(packet.length <= 13 ? Math.max(packet.length, 9) : packet.length <= 36 ? 18 : 26);
  const rows = $derived(Math.ceil(packet.length / columns));
  const areas = $derived([
    { name: 'In the hand, top card first', places: hand },
    { name: 'Dealt, first card first', places: dealt },
  ]);
  const slots = $derived(
    new Map(areas.flatMap(({ places }, area) => places.map((place, at) => [place, { area, at }]))),
  );
</script>

<div class="room">
  <div
    class={['rows', { animated: packet.length <= MOST_ANIMATED }]}
    style:--columns={columns}
    style:--rows={rows}
  >
    {#each areas as { name, places } (name)}
      <div
        role="img"
        aria-label="{name}: {cardsNamed(
          places.map((place) => packet[place - 1]!),
          Infinity,
        ) || 'none'}"
      >
        <p class="note">{name}</p>
        <div class="places">
          {#each range(1, packet.length) as place (place)}<span><i></i>{place}</span>{/each}
        </div>
      </div>
    {/each}
    {#each packet as face, index (index)}
      {const { area, at } = $derived(slots.get(index + 1)!)}
      <div
        class={['card', { moved: moved === index + 1 }]}
        aria-hidden="true"
        style:--area={area}
        style:--column={at % columns}
        style:--row={Math.floor(at / columns)}
      >
        <PlayingCard {face} />
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    container-type: inline-size;
    display: grid;
    flex: 1;
    align-content: center;
  }
  .rows {
    --pitch: calc(100cqw / var(--columns));
    --width: calc(var(--pitch) * 0.92);
    --line-height: calc(var(--width) * 1.4 + 1.15rem);
    --heading: 1.4rem;
    position: relative;
  }
  p {
    height: var(--heading);
  }
  .places {
    display: grid;
    grid-auto-rows: var(--line-height);
    grid-template-columns: repeat(var(--columns), var(--pitch));
  }
  span {
    width: var(--width);
    color: var(--ink-soft);
    font-size: 0.7rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  i {
    display: block;
    aspect-ratio: 5 / 7;
    border-radius: 7% / 5%;
    background: var(--felt-edge);
    opacity: 0.55;
  }
  .card {
    position: absolute;
    top: var(--heading);
    left: 0;
    display: grid;
    width: var(--width);
    border-radius: 7% / 5%;
    box-shadow: var(--card-shadow);
    translate: calc(var(--column) * var(--pitch))
      calc(
        var(--row) * var(--line-height) + var(--area) * (var(--rows) * var(--line-height) + var(--heading))
      );
  }
  .animated .card {
    transition: translate var(--travel) ease-in-out;
  }
  .moved {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--gold),
      var(--card-shadow);
  }
</style>
