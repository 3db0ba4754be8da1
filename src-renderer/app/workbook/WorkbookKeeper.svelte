<!-- @component Stores the work as it happens, and opens the workbooks that arrive from outside the page. -->
<script lang="ts">
  import { recentWorkbookPicked, workbookHanded } from '@shared/workbook/api';
  import { onMount } from 'svelte';
  import { bridge } from '../bridge';
  import { subscribe } from '../service';
  import { announceFailure } from '../toasts.svelte';
  import { openHanded, openInPage, openKnown } from './actions';
  import { keepDraft } from './draft.svelte';
  import { workbook } from './workbook.svelte';

  keepDraft();
  onMount(() => subscribe(recentWorkbookPicked, (id) => void announceFailure(() => openKnown(id))));
  onMount(() => subscribe(workbookHanded, () => void announceFailure(openHanded)));
  onMount(() => void announceFailure(openHanded));

  function ondragover(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (bridge.openDropped) bridge.openDropped(file);
    else void announceFailure(() => openInPage(file));
  }
</script>

<svelte:window {ondragover} {ondrop} />
<svelte:head><title>{workbook.unsaved ? '• ' : ''}{workbook.title} – Deckwright</title></svelte:head>
