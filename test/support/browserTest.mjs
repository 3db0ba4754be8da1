import { afterAll, onTestFinished } from 'vitest';
import { findChromium, launchChromium, NO_CHROMIUM, openApp } from './browser.mjs';
import { testNeeding } from './needs.mjs';

/** `test`, for tests that need Chromium. */
export const browserTest = testNeeding(findChromium(), NO_CHROMIUM);

let launched;
afterAll(async () => (await launched)?.close());

/** One Chromium serves all the tests of a file. */
export function sharedBrowser() {
  return (launched ??= launchChromium());
}

/** `openApp` for one test, which fails if the page logs an error or asks the outside for anything. */
export async function appForTest(options = {}) {
  const app = await openApp({ ...options, browser: await sharedBrowser() });
  onTestFinished(app.close);
  return app;
}
