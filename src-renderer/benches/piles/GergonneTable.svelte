<!-- @component The pile trick played for one chosen card, and that card's path among the places where any can be. -->
<script lang="ts">
  import MoveTable from '@renderer/parts/MoveTable.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import { shortName } from '@shared/cards/card';
  import { framesOfStages, stagesOf } from '@shared/moves/stages';
  import { deckFaces } from '@shared/piles/faces';
  import { gatherName, gergonneMoves, type Gergonne } from '@shared/piles/gergonne';
  import { placesThrough } from '@shared/piles/path';
  import FeltHeading from './FeltHeading.svelte';
  import PathPicture from './PathPicture.svelte';

  interface Props {
    trick: Gergonne;
    possible: readonly (readonly number[])[];
    chosen: string;
    onchoose: (place: string) => void;
  }

  const { trick, possible, chosen, onchoose }: Props = $props();

  const { cards, piles, gathers } = $derived(trick);
  const faces = $derived(deckFaces(cards));
  const place = $derived(faces[Number(chosen) - 1] === undefined ? 1 : Number(chosen));
  const stages = $derived(stagesOf(gergonneMoves(trick, place), cards));
  const frames = $derived(framesOfStages(stages, cards, true));
  let step = $state(0);
</script>

<MoveTable {frames} {faces} lit={[place - 1]} onpick={(card) => onchoose(String(card + 1))} bind:step>
  {#snippet heading()}
    <FeltHeading
      name="Click a card to choose it. The spectator thinks of"
      value={shortName(faces[place - 1]!)}
    />
  {/snippet}
</MoveTable>
<Panel>
  <PathPicture
    places={placesThrough(stages, place)}
    {cards}
    labels={['start', ...gathers.map((gather) => gatherName(gather, piles))]}
    bounds={[[1, cards], ...possible.map((places) => [places[0]!, places.at(-1)!] as const)]}
  />
  <p class="note">The line follows the chosen card. The band holds every card that could have been chosen.</p>
</Panel>
