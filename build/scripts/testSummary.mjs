import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';

/**
 * A Vitest reporter that names the skipped tests with their reasons. If DECKWRIGHT_TEST_COUNTS names a file, it
 * writes the numbers passed and failed there.
 * @type {import('vitest/node').Reporter}
 */
export const testSummary = {
  onTestRunEnd(modules, unhandledErrors) {
    /** @param {import('vitest/node').TestState} state */
    const tests = (state) => modules.flatMap((module) => [...module.children.allTests(state)]);

    /** @type {Map<string, string[]>} */
    const skipped = new Map();
    for (const test of tests('skipped')) {
      const result = test.result();
      // Tests that a filter on the command line left out have no reason.
      if (result.state !== 'skipped' || !result.note) continue;
      const name = `  ${relative('.', test.module.moduleId)}: ${test.fullName}`;
      skipped.set(result.note, [...(skipped.get(result.note) ?? []), name]);
    }
    for (const [reason, names] of skipped) console.log(`Skipped because ${reason}:\n${names.join('\n')}\n`);

    const brokenFiles = modules.filter((module) => module.errors().length > 0);
    const failed = tests('failed').length + brokenFiles.length + unhandledErrors.length;
    const counts = process.env.DECKWRIGHT_TEST_COUNTS;
    if (counts) writeFileSync(counts, `${tests('passed').length} ${failed}\n`);
  },
};
