import { homePath } from '@main/store/home';
import { readOwnFile, readOwnJson, writeOwnFile, writeOwnJson } from '@main/store/ownFiles';
import { Turns } from '@shared/turns';
import { readSettings, settingsSchema, writeSettings } from '@shared/app/settings';
import { z } from 'zod';
import { implement } from '../implementation';

const VERSION = 1;
const settingsPath = () => homePath('settings.json');
const turns = new Turns();

async function readEntries(): Promise<[string, unknown][] | undefined> {
  const stored = z.record(z.string(), z.unknown()).safeParse(await readOwnJson(settingsPath())).data;
  return stored && Object.entries(stored);
}

export const methods = [
  // One bad value costs only itself.
  implement(readSettings, async () => {
    const entries = (await turns.take(readEntries)) ?? [];
    const valid = entries.filter(([key, value]) => settingsSchema.safeParse({ [key]: value }).success);
    return settingsSchema.parse(Object.fromEntries(valid));
  }),

  implement(writeSettings, (settings) =>
    turns.take(async () => {
      const entries = await readEntries();
      const unreadable = !entries && (await readOwnFile(settingsPath()));
      if (unreadable) await writeOwnFile(homePath('set-aside', 'settings.json'), unreadable);
      const ofLaterReleases = entries?.filter(([key]) => !Object.hasOwn(settingsSchema.shape, key)) ?? [];
      await writeOwnJson(settingsPath(), {
        version: VERSION,
        ...Object.fromEntries(ofLaterReleases),
        ...settings,
      });
      return null;
    }),
  ),
];
