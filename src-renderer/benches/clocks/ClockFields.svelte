<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import type { TableClock } from '@shared/clocks/tableClock';
  import { history } from './bench';

  const { reading }: { reading: Followed<TableClock> } = $props();
</script>

<Panel>
  <div class="line">
    <TextField
      label="Clock, from one o’clock"
      value={history.value.clock}
      failure={failureAt('clock', reading)}
      onchange={(clock) => history.type({ clock })}
    />
    <TextField
      label="Cards added"
      numeric
      value={history.value.window}
      failure={failureAt('window', reading)}
      onchange={(window) => history.type({ window })}
    />
    <TextField
      label="Wanted totals"
      placeholder="any"
      value={history.value.sums}
      failure={failureAt('sums', reading)}
      onchange={(sums) => history.type({ sums })}
    />
  </div>
</Panel>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.4rem 6rem;
    gap: var(--gap-small);
  }
</style>
