<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import type { Stage } from '@shared/moves/stages';
  import { cardPath, describePath } from '@shared/piles/path';
  import { readPlace } from '@shared/piles/read';
  import type { Form } from './form.svelte';
  import PathPicture from './PathPicture.svelte';

  const { stages, cards, form }: { stages: readonly Stage[]; cards: number; form: Form<'shuffle'> } =
    $props();

  const followed = follow(() => ({
    cards,
    ...cardPath(stages, cards, readPlace('followed', form.fields.followed, cards)),
  }));
  const path = $derived(followed.value);
</script>

<Panel>
  <div class="path">
    <div class="stack tight">
      <TextField label="Path of the card at place" numeric {...form.text('followed', followed)} />
      {#if path && !followed.failure}<p class="note">{describePath(path)}</p>{/if}
    </div>
    {#if path}
      <PathPicture
        places={path.places}
        cards={path.cards}
        labels={path.places.map((_, move) => (move === 0 ? 'start' : String(move)))}
      />
    {/if}
  </div>
</Panel>

<style>
  .path {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr);
    gap: 1.2rem;
  }
</style>
