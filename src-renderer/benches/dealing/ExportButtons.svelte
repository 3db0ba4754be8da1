<!-- @component Saves a sequence, and names its OEIS entry. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { call, receive } from '@renderer/app/service';
  import { announceFailure } from '@renderer/app/toasts.svelte';
  import Button from '@renderer/parts/Button.svelte';
  import { exportSequence, type SequenceRequest } from '@shared/dealing/api';
  import { oeisEntry } from '@shared/dealing/theory/oeis';
  import type { SequenceFormat } from '@shared/dealing/theory/sequences';

  const sequence: SequenceRequest = $props();
  const entry = $derived(oeisEntry(sequence.dealing, sequence.kind));

  function save(format: SequenceFormat): void {
    void announceFailure(async () => receive(await call(exportSequence, { sequence, format })));
  }
</script>

<div class="row">
  <span class="note">{entry ? `OEIS ${entry}` : ''}</span>
  <Button look="chip" icon={Download} onclick={() => save('csv')}>CSV</Button>
  <Button look="chip" icon={Download} onclick={() => save('b-file')}>b-file</Button>
</div>

<style>
  div {
    margin-top: auto;
  }
  span {
    flex: 1;
  }
</style>
