<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import Felt from '@renderer/parts/Felt.svelte';
  import { follow, type Followed } from '@renderer/state/results.svelte';
  import { lookUp } from '@shared/stacks/lookUp';
  import { stackRoutine } from '@shared/stacks/routine';
  import { stackSheet } from '@shared/stacks/sheets';
  import { type Stack, type StackReading, withItemMoved } from '@shared/stacks/stack';
  import Abilities from './Abilities.svelte';
  import { history } from './bench';
  import BuiltInFields from './BuiltInFields.svelte';
  import { layDown } from './changes';
  import MoveBar from './MoveBar.svelte';
  import OwnCards from './OwnCards.svelte';
  import Spread from './Spread.svelte';

  const { stack, reading }: { stack: Stack; reading: Followed<StackReading> } = $props();
  const { faces } = $derived(stack);
  const found = follow(() => lookUp(faces, history.value.lookUp, settings.language));
  const places = $derived(found.failure ? [] : (found.value?.places ?? []));

  export function result() {
    return {
      disabled: faces.length === 0,
      sheet: () => stackSheet(stack, 'page'),
      routine: () => stackRoutine(stack, settings.language),
    };
  }
</script>

<Columns sideWidth="20rem">
  {#snippet side()}
    <BuiltInFields {faces} />
    <OwnCards {stack} {reading} />
  {/snippet}
  {#if faces.length > 0}
    <Felt>
      <Spread
        label="The stack, top card first. Shift and an arrow moves a card."
        {faces}
        lit={places.map((place) => place - 1)}
        onpick={(above) => history.show({ lookUp: String(above + 1) })}
        onmove={(from, to) => layDown(withItemMoved(faces, from, to))}
      />
    </Felt>
    <MoveBar {faces} picked={places.length === 1 ? places[0] : undefined} />
    <Abilities {faces} {found} />
  {/if}
</Columns>
