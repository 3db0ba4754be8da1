<script lang="ts">
  import { shortName } from '@shared/cards/card';
  import CardGrid from './CardGrid.svelte';
  import type { LayingDrill } from './drills.svelte';
  import GroupStrip from './GroupStrip.svelte';
  import TableTop from './TableTop.svelte';

  const { drill, peeking }: { drill: LayingDrill; peeking: boolean } = $props();
  const { mnemonic, laying, faces, laid, next, slipped } = $derived(drill);
  const lettered = $derived(peeking || slipped || !next);

  const headline = $derived.by(() => {
    if (!next) return 'All the cards are down.';
    if (laying.fromPiles) return `Which pile fills row ${next.row + 1}, place ${next.column + 1}?`;
    return `Where does ${shortName(faces[next.card]!)} go?`;
  });
</script>

<TableTop {headline}>
  {#if laying.fromPiles}
    <GroupStrip {laying} {faces} {laid} {lettered} onpick={(pile) => drill.pickPile(pile)} />
    <CardGrid {mnemonic} {lettered} faceAt={(spot) => drill.faceAt(spot)} lit={next && [next]} />
  {:else}
    <GroupStrip {laying} {faces} {laid} {lettered} next={next?.card} />
    <CardGrid
      {mnemonic}
      {lettered}
      faceAt={(spot) => drill.faceAt(spot)}
      onpick={(spot) => drill.pickSpot(spot)}
    />
  {/if}
</TableTop>
