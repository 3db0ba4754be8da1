import { setMaxListeners } from 'node:events';
import type { Service } from '@main/service/service';
import { LONGEST_SAVED_TEXT } from '@shared/api/files';
import { validate } from '@shared/api/method';
import { attemptAsync, InputError } from '@shared/errors';
import { clipboard, ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { z } from 'zod';
import { CHANNELS } from './channels';
import { isAppUrl } from './scheme';
import { currentWindow } from './window';

const copiedText = z.string().max(LONGEST_SAVED_TEXT);

function fromOurPage({ sender, senderFrame }: Pick<IpcMainInvokeEvent, 'sender' | 'senderFrame'>): boolean {
  return sender === currentWindow()?.webContents && senderFrame?.parent === null && isAppUrl(senderFrame.url);
}

function refuse() {
  return attemptAsync(() => {
    throw new InputError('That request did not come from Deckwright’s own page.');
  });
}

const pageLives = new WeakMap<WebContents, AbortSignal>();

/** Aborts when the page that `contents` now shows is reloaded, closed or lost. */
function pageGone(contents: WebContents): AbortSignal {
  const known = pageLives.get(contents);
  if (known && !known.aborted) return known;
  const controller = new AbortController();
  const end = () => {
    contents.off('did-navigate', end).off('render-process-gone', end).off('destroyed', end);
    controller.abort();
  };
  contents.on('did-navigate', end).on('render-process-gone', end).on('destroyed', end);
  setMaxListeners(0, controller.signal);
  pageLives.set(contents, controller.signal);
  return controller.signal;
}

/** Every message between the page and the service passes through here. */
export function openGate(service: Service, onDrop: (path: string) => void): void {
  ipcMain.handle(CHANNELS.request, (event, request: unknown) =>
    fromOurPage(event) ? service.request(request, pageGone(event.sender)) : refuse(),
  );
  ipcMain.handle(CHANNELS.copy, (event, text: unknown) =>
    fromOurPage(event) ? attemptAsync(() => clipboard.writeText(validate(copiedText, text))) : refuse(),
  );
  ipcMain.on(CHANNELS.cancel, (event, id: unknown) => {
    if (fromOurPage(event) && typeof id === 'string') service.cancel(id);
  });
  ipcMain.on(CHANNELS.drop, (event, path: unknown) => {
    if (fromOurPage(event) && typeof path === 'string' && path !== '') onDrop(path);
  });
  service.listen((notice) => {
    const contents = currentWindow()?.webContents;
    if (contents && !contents.isDestroyed()) contents.send(CHANNELS.notice, notice);
  });
}
