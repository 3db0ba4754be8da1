<!-- @component The pages that a PDF of these sheets will hold, with Save and Print. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { call, receive } from '@renderer/app/service';
  import { settings } from '@renderer/app/settings.svelte';
  import { followRemote } from '@renderer/state/results.svelte';
  import type { Delivery } from '@shared/api/files';
  import { attemptAsync, type Outcome } from '@shared/errors';
  import { previewSheets, printSheets, saveSheets } from '@shared/sheets/api';
  import type { Paper, Sheet } from '@shared/sheets/sheet';
  import { counted } from '@shared/text/phrases';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import { optionsOf } from '../options';
  import Segmented from '../Segmented.svelte';
  import SheetPage from './SheetPage.svelte';

  const { sheets, onclose }: { sheets: readonly Sheet[]; onclose: () => void } = $props();

  const PAPER_OPTIONS = optionsOf<Paper>({ a4: 'A4', letter: 'US Letter' });

  const job = $derived({ sheets, paper: settings.paper });
  const preview = followRemote(previewSheets, () => job, { delayMs: 0 });
  const layout = $derived(preview.failure ? undefined : preview.value);

  let sending = $state(false);
  let sent = $state.raw<Outcome<Delivery>>();
  const failure = $derived(preview.failure ?? (sent?.ok === false ? sent.failure : undefined));

  // A toast would lie behind the dialog, so the dialog says it too.
  function whereItWent(delivery: Delivery): string {
    if (delivery.kind === 'saved') return `Saved as ${delivery.path}`;
    if (delivery.kind === 'download') return 'Saved with your browser’s downloads.';
    if (delivery.kind === 'cancelled') return '';
    return `Opened in ${delivery.kind === 'view' ? 'a new tab' : 'your PDF viewer'}. Print it there, at actual size.`;
  }

  async function send(method: typeof saveSheets): Promise<void> {
    if (sending) return;
    [sending, sent] = [true, undefined];
    sent = await attemptAsync(() => call(method, job));
    sending = false;
    if (sent.ok) receive(sent.value);
  }
</script>

<Dialog title="Print preview" width="58rem" {onclose}>
  {#snippet actions()}
    <Segmented
      label="Paper"
      options={PAPER_OPTIONS}
      value={settings.paper}
      onchange={(paper) => (settings.paper = paper)}
    />
    <Button icon={Printer} disabled={!!preview.failure} onclick={() => send(printSheets)}>Print</Button>
    <Button look="primary" icon={Download} disabled={!!preview.failure} onclick={() => send(saveSheets)}>
      Save PDF
    </Button>
  {/snippet}

  <div class="status">
    <span class="note">
      {layout ? counted(layout.pages.length, 'page') : preview.busy ? 'Setting the pages…' : ''}
    </span>
    <span role="status">{sending ? 'Making the PDF…' : sent?.ok ? whereItWent(sent.value) : ''}</span>
  </div>
  {#if failure}<p class="notice bad" role="alert">{failure.message}</p>{/if}
  {#each layout?.warnings ?? [] as warning (warning)}
    <p class="notice" role="alert">{warning}</p>
  {/each}
  {#if !preview.failure}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <section class="desk" aria-label="Pages" aria-busy={preview.busy} tabindex="0">
      {#if layout}
        {#each layout.pages as marks, place (place)}
          <SheetPage width={layout.width} height={layout.height} {marks} label="Page {place + 1}" />
        {/each}
      {/if}
    </section>
  {/if}
</Dialog>

<style>
  .status {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    margin: -0.4rem 0;
    line-height: 1.3rem;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    color: var(--accent);
    font-weight: 550;
  }
  .notice {
    padding: var(--gap-small) var(--gap);
    border-radius: var(--radius-small);
    background: var(--warn-wash);
    color: var(--warn);
  }
  .bad {
    background: var(--bad-wash);
    color: var(--bad);
  }
  .desk {
    display: grid;
    flex: 0 1 100vh;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 50rem);
    justify-content: center;
    gap: 1.25rem;
    min-height: 8rem;
    padding: 1.25rem;
    overflow-y: auto;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
</style>
