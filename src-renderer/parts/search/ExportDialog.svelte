<script lang="ts">
  import { receive } from '@renderer/app/service';
  import { announceFailure } from '@renderer/app/toasts.svelte';
  import type { Delivery } from '@shared/api/files';
  import type { ExportFormat } from '@shared/searches/api';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';

  interface Props {
    /** Says which results the file will hold. */
    summary: string;
    save: (format: ExportFormat) => Promise<Delivery>;
    onclose: () => void;
  }

  const { summary, save, onclose }: Props = $props();

  function choose(format: ExportFormat): void {
    void announceFailure(async () => receive(await save(format)));
    onclose();
  }
</script>

<Dialog title="Export results" width="28rem" {onclose}>
  <p>{summary}</p>
  <div class="row">
    <Button look="primary" onclick={() => choose('csv')}>CSV, for a spreadsheet</Button>
    <Button onclick={() => choose('jsonl')}>JSON Lines</Button>
  </div>
</Dialog>
