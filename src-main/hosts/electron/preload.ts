import type { Bridge, Notice } from '@shared/api/bridge';
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS } from './channels';

const listeners = new Set<(notice: Notice) => void>();
ipcRenderer.on(CHANNELS.notice, (_event, notice: Notice) =>
  listeners.forEach((listener) => listener(notice)),
);

const bridge: Bridge = {
  host: 'electron',
  request: (request) => ipcRenderer.invoke(CHANNELS.request, request),
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  copyText: (text) => ipcRenderer.invoke(CHANNELS.copy, text),
  // Only a file that the user really dropped has a path, so the page cannot name another.
  openDropped: (file) => ipcRenderer.send(CHANNELS.drop, webUtils.getPathForFile(file)),
  listen(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('deckwright', bridge);
