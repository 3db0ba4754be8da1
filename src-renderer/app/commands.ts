import { COMMAND_IDS, type CommandId, commandName } from '@shared/app/commands';
import { canKeep, dialogs } from './dialogs/open.svelte';
import { benches, currentBench, openBench } from './navigation.svelte';
import { announce, announceFailure } from './toasts.svelte';
import { chooseAndOpen, save, saveAs, startNew } from './workbook/actions';

const MAC = navigator.userAgent.includes('Mac');

function printShownResult(): void {
  const buttons = document.querySelectorAll<HTMLButtonElement>('[data-prints]:enabled');
  const shown = [...buttons].find((button) => button.checkVisibility());
  if (shown) shown.click();
  else announce('There is no sheet to print here.');
}

const ACTIONS: Record<CommandId, () => unknown> = {
  new: startNew,
  open: chooseAndOpen,
  save,
  saveAs,
  print: printShownResult,
  undo: () => currentBench().history?.undo(),
  redo: () => currentBench().history?.redo(),
  keep: () => canKeep() && (dialogs.open = 'keep'),
  palette: () => (dialogs.open = 'palette'),
  settings: () => (dialogs.open = 'settings'),
  manual: () => openBench('manual'),
  about: () => (dialogs.open = 'about'),
};

const isDialogOpen = () => document.querySelector('dialog[open]') !== null;

export function runCommand(id: CommandId): void {
  if (!isDialogOpen()) void announceFailure(ACTIONS[id]);
  // A dialog's fields are not bench state, and on a Mac their own undo comes only through the menu.
  else if (id === 'undo' || id === 'redo') document.execCommand(id);
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.altKey || !(MAC ? event.metaKey : event.ctrlKey)) return;
  const pressed = `${event.shiftKey ? 'Shift+' : ''}${event.key.toUpperCase()}`;
  const id =
    pressed === 'Y' ? 'redo' : COMMAND_IDS.find((candidate) => commandName(candidate).shortcut === pressed);
  const bench = /^[1-9]$/.test(event.key) ? benches[Number(event.key) - 1] : undefined;
  if (!id && !bench) return;
  event.preventDefault();
  if (id) runCommand(id);
  else if (bench && !isDialogOpen()) openBench(bench.id);
}

/** `Shift+S` → `Ctrl+Shift+S`, or `⇧⌘S` on a Mac. */
export function showShortcut(shortcut: string): string {
  return MAC ? shortcut.replace(/^(Shift\+)?/, (shift) => (shift ? '⇧⌘' : '⌘')) : `Ctrl+${shortcut}`;
}
