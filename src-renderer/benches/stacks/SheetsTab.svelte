<script lang="ts">
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import type { StackSheetKind } from '@shared/stacks/names';
  import { stackSheet } from '@shared/stacks/sheets';
  import type { Stack } from '@shared/stacks/stack';
  import { history } from './bench';
  import Preview from './Preview.svelte';

  const { stack }: { stack: Stack } = $props();
  const KINDS = optionsOf<StackSheetKind>({ page: 'Full page', crib: 'Cribs', 'flash-cards': 'Flash cards' });
  const ADVICE: Record<StackSheetKind, string> = {
    page: 'Every card with its number, to set the deck from.',
    crib: 'The size of a poker card, to go in the case. Print at actual size, and cut between the marks.',
    'flash-cards':
      'A card on the front and its number on the back. Print on both sides, turning on the long edge.',
  };

  const { sheet: kind, title, notes } = $derived(history.value);
  const sheet = follow(() => stackSheet(stack, kind));

  export function result() {
    return { sheet: () => stackSheet(stack, kind) };
  }
</script>

<Columns sideWidth="20rem">
  {#snippet side()}
    <Panel>
      <Segmented label="Sheet" options={KINDS} value={kind} onchange={(sheet) => history.show({ sheet })} />
      <p class="note">{ADVICE[kind]}</p>
      <TextField
        label="Title"
        value={title}
        placeholder="A stack"
        onchange={(title) => history.type({ title })}
      />
      {#if kind === 'page'}
        <TextField
          label="Notes"
          rows={5}
          value={notes}
          failure={sheet.failure}
          onchange={(notes) => history.type({ notes })}
        />
      {/if}
    </Panel>
  {/snippet}
  {#if sheet.value}<Preview sheets={[sheet.value]} />{/if}
</Columns>
