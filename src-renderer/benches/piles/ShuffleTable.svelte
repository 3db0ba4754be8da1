<script lang="ts">
  import MoveTable from '@renderer/parts/MoveTable.svelte';
  import type { Options } from '@renderer/parts/options';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import { RANKS, shortName, type Face } from '@shared/cards/card';
  import { framesOfStages, type Stage } from '@shared/moves/stages';
  import { MOST_DECK_FACES } from '@shared/piles/faces';
  import FeltHeading from './FeltHeading.svelte';
  import type { Form } from './form.svelte';

  const { stages, faces, form }: { stages: readonly Stage[]; faces: readonly Face[]; form: Form<'shuffle'> } =
    $props();

  const MOST_STAGES_IN_DETAIL = 30;
  const PACES: Options<boolean> = [
    [true, 'Every detail'],
    [false, 'Move by move'],
  ];
  const FACES: Options<'cards' | 'numbers'> = [
    ['cards', 'Cards'],
    ['numbers', 'Numbers'],
  ];

  const size = $derived(faces.length);
  const mayDetail = $derived(stages.length <= MOST_STAGES_IN_DETAIL);
  const inDetail = $derived(mayDetail && form.fields.inDetail);
  const frames = $derived(framesOfStages(stages, size, inDetail));
  let step = $derived(frames && frames.length - 1);
  const followed = $derived(Number(form.fields.followed) - 1);
  const face = $derived(faces[followed]);
</script>

<MoveTable
  {frames}
  {faces}
  lit={[followed]}
  onpick={(card) => form.show({ followed: String(card + 1) })}
  bind:step
>
  {#snippet heading()}
    <FeltHeading
      name={face === undefined ? 'Click a card to follow it' : 'Following'}
      value={face === undefined ? '' : shortName(face)}
    >
      {#if size > RANKS.length && size <= MOST_DECK_FACES}
        <Segmented
          label="Faces"
          options={FACES}
          value={form.fields.faces}
          onchange={(faces) => form.show({ faces })}
        />
      {/if}
      {#if mayDetail}
        <Segmented
          label="Pace"
          options={PACES}
          value={inDetail}
          onchange={(inDetail) => form.show({ inDetail })}
        />
      {/if}
    </FeltHeading>
  {/snippet}
</MoveTable>
