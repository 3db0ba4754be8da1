<!-- @component What can be done with a result: print its sheet, or take it to another bench. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import type { Parcels } from '@renderer/app/bench';
  import { benchAccepting, handOver } from '@renderer/app/navigation.svelte';
  import { announceFailure } from '@renderer/app/toasts.svelte';
  import type { Sheet } from '@shared/sheets/sheet';
  import Button from './Button.svelte';
  import SheetDialog from './sheet/SheetDialog.svelte';

  /** Each is called only when its button is pressed. */
  type Makers = { [Kind in Exclude<keyof Parcels, 'sheets'>]?: () => Parcels[Kind] };

  interface Props extends Makers {
    sheet?: () => Sheet | Sheet[] | Promise<Sheet | Sheet[]>;
    printLabel?: string;
    /** The sheets are the set list itself. */
    isSetList?: boolean;
    /** While there is no result yet. */
    disabled?: boolean;
  }

  const {
    sheet,
    routine,
    stack,
    printLabel = 'Print sheet',
    isSetList = false,
    disabled = false,
  }: Props = $props();
  let previewed = $state.raw<Sheet[]>();

  function preview(): void {
    void announceFailure(async () => (previewed = sheet && [await sheet()].flat()));
  }
</script>

{#snippet send<Kind extends keyof Parcels>(kind: Kind, make: (() => Parcels[Kind]) | undefined)}
  {const bench = $derived(benchAccepting(kind))}
  {#if make && bench}
    <Button icon={bench.icon} {disabled} onclick={() => announceFailure(() => handOver(kind, make()))}>
      Send to {bench.title}
    </Button>
  {/if}
{/snippet}

{@render send('stack', stack)}
{@render send('routine', routine)}
{#if sheet}
  <Button look="primary" icon={Printer} {disabled} data-prints onclick={preview}>{printLabel}</Button>
{/if}
{#if previewed}
  <SheetDialog sheets={previewed} {isSetList} onclose={() => (previewed = undefined)} />
{/if}
