<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import type { TableClock } from '@shared/clocks/tableClock';
  import { history } from './bench';

  const { reading }: { reading: Followed<TableClock> } = $props();
</script>

<Panel>
  <div class="fields">
    <TextField
      label="Clock, from one o’clock"
      value={history.value.clock}
      failure={failureAt('clock', reading)}
      onchange={(clock) => history.type({ clock })}
    />
    <TextField
      label="Cards in a sum"
      numeric
      value={history.value.window}
      failure={failureAt('window', reading)}
      onchange={(window) => history.type({ window })}
    />
    <TextField
      label="Wanted sums"
      placeholder="any"
      value={history.value.sums}
      failure={failureAt('sums', reading)}
      onchange={(sums) => history.type({ sums })}
    />
  </div>
</Panel>

<style>
  .fields {
    grid-template-columns: minmax(0, 1fr) 5.8rem 5.8rem;
  }
</style>
