import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { expectAccessible } from '../support/accessible.mjs';
import { appForTest, browserTest } from '../support/browserTest.mjs';
import { button, openTab } from '../support/controls.mjs';
import { readPdf } from '../support/pdf';

const cardsField = (page) => page.getByLabel('Cards, from the top');
const cardAt = (page, place) =>
  page.getByRole('group', { name: /^The stack/ }).locator(`[data-place="${place - 1}"]`);
const sentence = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

browserTest('a stack is opened, rearranged and saved, and a route is found from it', async () => {
  const { page, download } = await appForTest({ hash: '#/stacks' });
  await sentence(page, 'Each card is 3 higher');
  await page.getByLabel('Step', { exact: true }).fill('4');
  await sentence(page, 'Each card is 4 higher');
  await expectAccessible(page);

  await openTab(page, 'Routes');
  await sentence(page, 'faro in × 3 → faro out');
  await page.getByLabel('Find').selectOption({ label: 'A way to another order' });
  await button(page, 'New deck').click();
  await sentence(page, /Searching. There is no route of \d+ moves/);
  await button(page, 'Cancel').click();
  await sentence(page, /^Cancelled/);

  await openTab(page, 'The stack');
  const picker = page.getByRole('group', { name: 'Open a stack…' }).locator('input');
  await picker.setInputFiles({
    name: 'x.png',
    mimeType: 'image/png',
    buffer: Buffer.from([137, 80, 0, 0, 1, 2]),
  });
  await sentence(page, /x\.png.*not.*text/);
  await picker.setInputFiles({
    name: 'mine.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Title: =1+1\nAS 2H 3C AS'),
  });
  await sentence(page, 'Repeated: A♠ (twice)');

  await cardAt(page, 2).dragTo(cardAt(page, 4));
  expect(await cardsField(page).inputValue()).toBe('AS 3C AS 2H');
  await cardAt(page, 2).press('Shift+ArrowLeft');
  await button(page, 'Add a joker').click();
  await page.getByLabel('Any moves').fill('cut 2; reverse');
  await page.keyboard.press('Enter');
  expect(await cardsField(page).inputValue()).toBe('AS 3C JK 2H AS');
  await button(page, 'Undo').click();
  expect(await cardsField(page).inputValue()).toBe('3C AS AS 2H JK');
  const { path } = await download(() => button(page, 'CSV').click());
  expect(readFileSync(path, 'utf8')).toContain("1,3C,'=1+1");

  await openTab(page, 'Routes');
  await page.getByLabel('Allowed moves').fill('cut 1');
  await page.getByLabel('Wanted order').fill('3C AS 2H AS JK');
  await sentence(page, /^\s*There is no route\./);
  await page.getByLabel('Wanted order').fill('AS 2H JK 3C AS');
  await sentence(page, 'cut 1 × 2');
  await expectAccessible(page);
  await button(page, 'Step forward').click();
  await button(page, 'Make this order the stack').click();
  expect(await cardsField(page).inputValue()).toBe('AS AS 2H JK 3C');
});

browserTest('sheets from two benches are bound as a set list', async () => {
  const { page, download } = await appForTest({ hash: '#/clocks' });
  async function addToSetList(print) {
    await button(page, print).filter({ visible: true }).click();
    await button(page, 'Add to set list').click();
    await sentence(page, 'Added to the set list');
    await page.keyboard.press('Escape');
  }

  await addToSetList('Print sheet');
  await button(page, 'Send to Stacks').click();
  await sentence(page, 'Any 4 adjacent cards add up to 25, 26 or 27.');
  await openTab(page, 'Cribs and sheets');
  await page.getByLabel('Title').fill('<b>Колода');
  await addToSetList('Print sheet');
  await openTab(page, 'Worksheets');
  await addToSetList('Print answer key');

  await openTab(page, 'Set list (3)');
  await button(page, 'Move <b>Колода up').click();
  await expectAccessible(page);
  await button(page, 'Print set list').click();
  const { path } = await download(() => button(page, 'Save PDF').click());
  expect(await button(page, 'Add to set list').count()).toBe(0);
  const { pages } = await readPdf(path);
  expect(pages[0].text).toMatch(/^Set list.*<b>Колода.*Volunteer Four Hours.*Magic clocks: answer key/);
  expect(pages[1].text).toMatch(/^<b>Колода/);
  expect(pages.at(-1).text).toMatch(/^Magic clocks: answer key/);
});
