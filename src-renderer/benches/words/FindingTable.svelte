<script lang="ts">
  import { namedRows } from '@shared/words/wording';
  import CardGrid from './CardGrid.svelte';
  import type { FindingDrill } from './drills.svelte';
  import { hasSpot } from './table';
  import TableTop from './TableTop.svelte';

  const { drill, peeking }: { drill: FindingDrill; peeking: boolean } = $props();
  const { mnemonic, letter, picked, answered, faces } = $derived(drill);
</script>

<TableTop headline="“My cards are in {namedRows(letter.rows)}.”">
  <CardGrid
    {mnemonic}
    faceAt={({ row, column }) => faces[row * mnemonic.letters + column]}
    lettered={peeking || answered}
    lit={answered ? letter.spots : picked}
    spotlight={answered}
    wrong={answered ? picked.filter((spot) => !hasSpot(letter.spots, spot)) : []}
    namedRows={letter.rows}
    onpick={(spot) => drill.pick(spot)}
  />
</TableTop>
