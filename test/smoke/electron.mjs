// Drives the real Electron shell, so it needs the runtime (`npx install-electron`), a build and a display.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from 'playwright-core';

const home = mkdtempSync(join(tmpdir(), 'deckwright-smoke-'));
const pdf = join(home, 'clock.pdf');
const app = await _electron.launch({ args: ['.'], env: { ...process.env, DECKWRIGHT_HOME: home } });
try {
  // Nobody is there to answer the system's dialog.
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, pdf);
  const page = await app.firstWindow();
  await page.getByText('30 clocks', { exact: true }).waitFor();
  await page.getByRole('listbox', { name: 'Clocks found' }).getByRole('option').first().click();
  await page.getByRole('button', { name: 'Print sheet' }).click();
  await page.getByRole('button', { name: 'Save PDF' }).click();
  await page.getByText(pdf).first().waitFor();
  assert.match(readFileSync(pdf, 'latin1'), /^%PDF/);
  console.log('The shell opened, searched and saved a PDF.');
} finally {
  await app.close();
}
