import { homePath } from '@main/store/home';
import { readOwnJson, writeOwnJson } from '@main/store/ownFiles';
import { Turns } from '@shared/turns';
import { type BrowserWindow, screen } from 'electron';
import { z } from 'zod';

const sizeSchema = z.object({
  width: z.int().positive(),
  height: z.int().positive(),
  maximised: z.boolean(),
});
type WindowSize = z.infer<typeof sizeSchema>;

const SETTLED_MS = 300;

const sizePath = () => homePath('window.json');
const turns = new Turns();

let size: WindowSize = { width: 1360, height: 860, maximised: false };

export async function loadWindowSize(): Promise<void> {
  size = sizeSchema.safeParse(await readOwnJson(sizePath())).data ?? size;
}

/** No larger than the screen, which may have changed since. The place is left to the system for the same reason. */
export function lastWindowSize(): WindowSize {
  const { width, height, maximised } = size;
  const room = screen.getPrimaryDisplay().workAreaSize;
  return { width: Math.min(width, room.width), height: Math.min(height, room.height), maximised };
}

/** Stores each size as it settles, since Windows may shut down with no event at all. */
export function rememberSize(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined;
  window.on('resize', () => {
    const { width, height } = window.getNormalBounds();
    size = { width, height, maximised: window.isMaximized() };
    clearTimeout(timer);
    timer = setTimeout(
      () => void turns.take(() => writeOwnJson(sizePath(), size)).catch(() => {}),
      SETTLED_MS,
    );
  });
}
