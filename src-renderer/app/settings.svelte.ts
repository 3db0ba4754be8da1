import { readSettings, type StoredSettings, writeSettings } from '@shared/app/settings';
import type { Resources } from '@shared/searches/resources';
import { call } from './service';
import { announceFailure } from './toasts.svelte';

type Settings = Required<Omit<StoredSettings, keyof Resources>> & Resources;

const LETTER_REGIONS = /-(US|CA|MX|PH)$/;

export const settings: Settings = $state({
  paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
  language: 'en',
  theme: 'system',
  fourColour: false,
  suggestions: true,
});

export function searchResources(): Resources {
  return { threads: settings.threads, memory: settings.memory };
}

export function loadSettings(): Promise<void> {
  return announceFailure(async () => Object.assign(settings, await call(readSettings, {})));
}

/** From here on, a change to `settings` shows at once and is stored. */
export function applySettings(): void {
  let stored = JSON.stringify(settings);
  $effect(() => {
    Object.assign(document.documentElement.dataset, {
      theme: settings.theme,
      fourColour: settings.fourColour,
    });
    if (JSON.stringify(settings) === stored) return;
    stored = JSON.stringify(settings);
    void announceFailure(() => call(writeSettings, settings));
  });
}
