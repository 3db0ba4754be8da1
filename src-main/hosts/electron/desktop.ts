import { mkdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Host } from '@main/service/host';
import { Service } from '@main/service/service';
import { explainFileError } from '@main/store/fileErrors';
import { homePath } from '@main/store/home';
import { toFailure } from '@shared/errors';
import { app, dialog } from 'electron';
import { notify, showProgress } from './attention';
import { discardPrintedFiles, printFile, saveFile } from './files';
import { openGate } from './gate';
import { APP_URL, declareScheme, servePages } from './scheme';
import { restrictSession } from './session';
import { bringForward, createWindow, currentWindow } from './window';

const LONGEST_CLOSE_MS = 5000;

export const desktopHost: Host = {
  saveFile,
  printFile,
  showProgress,
  notify: (title, body) => notify(title, body, showWindow),
};

function showWindow(): void {
  const open = currentWindow();
  if (open) return bringForward(open);
  const window = createWindow();
  window.once('ready-to-show', () => window.show());
  window.loadURL(APP_URL).catch((error: unknown) => {
    // Loading also fails when the window is closed meanwhile.
    if (!window.isDestroyed()) giveUp(error);
  });
}

export function giveUp(error: unknown): void {
  dialog.showErrorBox('Deckwright cannot start', toFailure(error).message);
  app.exit(1);
}

/** Chromium's profile, and with it the single-instance lock, moves with DECKWRIGHT_HOME. */
export function prepare(): void {
  const profile = homePath('electron');
  try {
    mkdirSync(profile, { recursive: true });
  } catch (error) {
    throw explainFileError(error, 'write', profile);
  }
  app.setPath('userData', profile);
  declareScheme();
}

export async function startService(host: Host): Promise<Service> {
  await app.whenReady();
  const service = new Service(host);
  restrictSession();
  servePages();
  openGate(service);
  return service;
}

export async function runDesktop(): Promise<void> {
  prepare();
  if (!app.requestSingleInstanceLock()) return app.quit();
  const service = await startService(desktopHost);
  app.on('second-instance', showWindow);
  app.on('activate', showWindow);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  let closing: Promise<void> | undefined;
  // Searches save as they go; this only spares them their last moments of work.
  app.on('will-quit', (event) => {
    event.preventDefault();
    const exit = () => app.exit(0);
    closing ??= Promise.race([service.close(), setTimeout(LONGEST_CLOSE_MS)]).then(exit, exit);
  });
  showWindow();
  await discardPrintedFiles();
}
