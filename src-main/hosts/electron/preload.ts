import type { Bridge, Notice } from '@shared/api/bridge';
import { contextBridge, ipcRenderer } from 'electron';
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
  listen(listener) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

contextBridge.exposeInMainWorld('deckwright', bridge);
