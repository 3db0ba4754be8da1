<script lang="ts">
  import Stepper from '@renderer/parts/Stepper.svelte';
  import { shortName } from '@shared/cards/card';
  import { capitalised, listed } from '@shared/text/phrases';
  import { noSuchAnswer } from '@shared/words/verdict';
  import { namedRows } from '@shared/words/wording';
  import CardGrid from './CardGrid.svelte';
  import GroupStrip from './GroupStrip.svelte';
  import type { Performance } from './performance.svelte';
  import TableTop from './TableTop.svelte';

  const { performance }: { performance: Performance } = $props();
  const { mnemonic, laying, faces, laid, allLaid, named, answer } = $derived(performance);

  const headline = $derived.by(() => {
    if (!allLaid)
      return laying.fromPiles ? 'Fill the rows from the piles.' : 'Lay the cards on their letters.';
    if (named.length === 0) return 'Click the rows that a spectator names.';
    if (!answer) return noSuchAnswer(mnemonic);
    const cards = answer.spots.map((spot) => shortName(performance.faceAt(spot)!));
    return `${capitalised(namedRows(named))}: the letter is ${answer.name}, and the cards are ${listed(cards)}.`;
  });
</script>

<TableTop {headline}>
  <GroupStrip {laying} {faces} {laid} lettered />
  <CardGrid
    {mnemonic}
    faceAt={(spot) => performance.faceAt(spot)}
    lit={named.length > 0 ? answer?.spots : laid.slice(-1)}
    spotlight={answer !== undefined}
    namedRows={named}
    onrow={(row) => performance.toggleRow(row)}
  />
  <Stepper
    bind:step={() => performance.step, (step) => performance.goTo(step)}
    last={laying.lays.length}
    caption={performance.caption}
  />
</TableTop>
