import axe from 'axe-core';
import { expect } from 'vitest';

/** The serious and critical violations in the page as it stands. `options` are those of `axe.run`. */
export async function seriousViolations(page, options = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const run = (options) => window.axe.run({ ...options, resultTypes: ['violations'] });
  const { violations } = await page.evaluate(run, options);
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function expectAccessible(page) {
  expect(await seriousViolations(page)).toEqual([]);
}
