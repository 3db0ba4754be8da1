import type { Topic } from '@shared/api/method';
import { type CommandId, commandName, menuPicked } from '@shared/app/commands';
import { type RecentWorkbook, recentWorkbookPicked } from '@shared/workbook/api';
import { Menu, type MenuItemConstructorOptions as Item } from 'electron';

export type TellPage = <Payload>(topic: Topic<Payload>, payload: Payload) => void;

const LINE: Item = { type: 'separator' };

/** The page hears a key first, and a shortcut that it handles never reaches the menu, so nothing runs twice. */
export function showMenu(tellPage: TellPage, recent: readonly RecentWorkbook[]): void {
  const mac = process.platform === 'darwin';
  const command = (id: CommandId): Item => {
    const { label, shortcut } = commandName(id);
    return { label, accelerator: shortcut && `CmdOrCtrl+${shortcut}`, click: () => tellPage(menuPicked, id) };
  };
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const recentItems = recent.map(({ id, title }): Item => ({
    // A single ampersand would mark the next letter as the item's key.
    label: title.replaceAll('&', '&&'),
    click: () => tellPage(recentWorkbookPicked, id),
  }));

  const appMenu: Item = {
    label: 'Deckwright',
    submenu: [
      command('about'),
      LINE,
      command('settings'),
      LINE,
      ...roles('services', 'hide', 'hideOthers', 'quit'),
    ],
  };
  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        command('new'),
        command('open'),
        { label: 'Open recent', enabled: recent.length > 0, submenu: recentItems },
        LINE,
        command('save'),
        command('saveAs'),
        LINE,
        command('print'),
        LINE,
        ...(mac ? roles('close') : [command('settings'), ...roles('quit')]),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        command('undo'),
        command('redo'),
        LINE,
        ...roles('cut', 'copy', 'paste', 'selectAll'),
        LINE,
        command('keep'),
      ],
    },
    {
      label: '&View',
      submenu: [command('palette'), LINE, ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen')],
    },
    { role: 'windowMenu' },
    { role: 'help', submenu: [command('manual'), ...(mac ? [] : [command('about')])] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(mac ? [appMenu, ...menus] : menus));
}
