import { topic } from '../api/method';

export interface CommandName {
  readonly label: string;
  /** Pressed with Ctrl, or ⌘ on a Mac. */
  readonly shortcut?: string;
}

/** What the menus, the palette and the keyboard can ask of the window. */
export const COMMANDS = {
  new: { label: 'New workbook', shortcut: 'N' },
  open: { label: 'Open…', shortcut: 'O' },
  save: { label: 'Save', shortcut: 'S' },
  saveAs: { label: 'Save as…', shortcut: 'Shift+S' },
  print: { label: 'Print sheet…', shortcut: 'P' },
  undo: { label: 'Undo', shortcut: 'Z' },
  redo: { label: 'Redo', shortcut: 'Shift+Z' },
  keep: { label: 'Keep in the notebook…', shortcut: 'D' },
  palette: { label: 'Commands…', shortcut: 'K' },
  settings: { label: 'Settings…', shortcut: ',' },
  manual: { label: 'Manual' },
  about: { label: 'About Deckwright' },
} as const satisfies Record<string, CommandName>;

export type CommandId = keyof typeof COMMANDS;

export const COMMAND_IDS = Object.keys(COMMANDS) as CommandId[];

export function commandName(id: CommandId): CommandName {
  return COMMANDS[id];
}

export const menuPicked = topic<CommandId>('menu.picked');
