import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

export const rules = (hours, window, sums) => ['--hours', hours, '--window', window, '--sums', sums];

/** 30 clocks. */
export const MULCAHY = rules(12, 4, '25..27');
/** 18,912 clocks. */
export const TWENTY = rules(20, 5, '51..54');
/** Far more than any test could wait for. */
export const ENDLESS = rules(40, 3, '50..73');

export const linesOf = (path) => readFileSync(path, 'utf8').split('\n').slice(0, -1);

export function savedIn(folder) {
  const path = `${folder}/checkpoint.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).search : undefined;
}

/** Starts a command that would outlive a failed test. */
export function startEndless(space, args, options) {
  const run = space.start(args, options);
  onTestFinished(() => void run.child.kill('SIGKILL'));
  return run;
}

export async function until(condition) {
  const deadline = Date.now() + 60_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`This never came true: ${condition}`);
    await sleep(5);
  }
}
