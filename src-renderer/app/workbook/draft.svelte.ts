import { attemptAsync } from '@shared/errors';
import { openWorkbook, readDraft, writeDraft } from '@shared/workbook/api';
import { call } from '../service';
import { announce } from '../toasts.svelte';
import { workbook } from './workbook.svelte';

const PAUSE_MS = 250;
const pageId = crypto.randomUUID();

let revisions = 0;
let storedRevision: string | undefined;
let writing = false;
let changed = false;
let lastComplaint: string | undefined;

async function restore(): Promise<void> {
  const draft = await call(readDraft, {});
  if (!draft) return;
  workbook.load(draft, draft.unsaved);
  storedRevision = draft.revision;
  const { file } = draft;
  if (!file || draft.unsaved) return;
  // The file may have changed since, as on a shared disk. If it is gone or damaged, the draft is all that is left.
  const refreshed = await attemptAsync(async () => {
    const fresh = await call(openWorkbook, { id: file.id });
    if (fresh.file?.stamp !== file.stamp) workbook.load(fresh);
  });
  if (!refreshed.ok) workbook.load(draft, true);
}

/** Brings back the work that was in the window when it last closed, or crashed. */
export async function restoreDraft(): Promise<void> {
  const outcome = await attemptAsync(restore);
  if (!outcome.ok) announce(outcome.failure.message, 'bad');
}

async function write(): Promise<void> {
  const { title, benches, file, unsaved } = workbook;
  const revision = `${pageId}-${++revisions}`;
  const outcome = await attemptAsync(() =>
    call(writeDraft, { title, benches, file, unsaved, revision, replaces: storedRevision }),
  );
  if (outcome.ok) {
    storedRevision = revision;
    workbook.recent = outcome.value.recent;
  }
  const complaint = outcome.ok
    ? outcome.value.setAside &&
      `Work from another window, or that could not be opened, is now in ${outcome.value.setAside}`
    : `Your work is not being kept as you go, so save it. ${outcome.failure.message}`;
  if (complaint && complaint !== lastComplaint) announce(complaint, 'bad');
  lastComplaint = complaint;
}

async function writeWhileChanging(): Promise<void> {
  writing = true;
  while (changed) {
    changed = false;
    await write();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  writing = false;
}

/** From here on, every change is stored within a moment. Nothing waits for the window to close. */
export function keepDraft(): void {
  $effect(() => {
    void [workbook.title, workbook.benches, workbook.file, workbook.unsaved];
    changed = true;
    if (!writing) void writeWhileChanging();
  });
}
