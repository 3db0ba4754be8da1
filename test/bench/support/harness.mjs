import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BenchReport, Skipped } from './report.mjs';

const FOLDER = join(import.meta.dirname, '..');
const SUFFIX = '.bench.mjs';

const known = readdirSync(FOLDER)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const asked = process.argv.slice(2);
const stranger = asked.find((name) => !known.includes(name));
if (stranger !== undefined) {
  console.error(`There is no benchmark called "${stranger}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

const summary = [];
for (const name of asked.length > 0 ? asked : known) {
  const { title, run } = await import(pathToFileURL(join(FOLDER, name + SUFFIX)).href);
  const report = new BenchReport();
  console.log(`\n## ${title}`);
  try {
    await run(report);
    summary.push(`${name}: ${report.verdict()}`);
    if (report.failed) process.exitCode = 1;
  } catch (error) {
    const skipped = error instanceof Skipped;
    console.log(`\n${skipped ? `Skipped: ${error.message}.` : error.stack}`);
    summary.push(`${name}: ${skipped ? 'SKIPPED' : 'FAILED'}: ${error.message}`);
    if (!skipped) process.exitCode = 1;
  }
}
console.log(`\n## Summary\n\n${summary.join('\n')}`);
