import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deckwright, PROJECT, temporaryFolder } from '../../support/cli.mjs';
import { findProgram } from '../../support/programs.mjs';
import { median, Skipped } from './report.mjs';

/** A file under `../shared`, such as `sharedFile('reference', 'clock-counts.json')`. Skips when it is absent. */
export function sharedFile(...parts) {
  const path = join(PROJECT, '..', 'shared', ...parts);
  if (!existsSync(path)) throw new Skipped(`there is no ../shared/${parts.join('/')}`);
  return path;
}

/** The path of a program. Skips when it is not installed. */
export function neededProgram(name) {
  const path = findProgram(name);
  if (!path) throw new Skipped(`${name} is not installed`);
  return path;
}

/** Compiles a C or C++ file with -O2, and returns the path of the program. */
export function compileProgram(source, flags = []) {
  const program = join(temporaryFolder(), 'baseline');
  execFileSync(neededProgram(source.endsWith('.c') ? 'cc' : 'c++'), ['-O2', ...flags, '-o', program, source]);
  return program;
}

export function compileBaseline(file, flags = []) {
  return compileProgram(sharedFile('baselines', file), flags);
}

/** Runs a program to its end: `{ output, seconds }`. */
export function timeProgram(program, args, options = {}) {
  const start = performance.now();
  const output = execFileSync(program, args.map(String), {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
  });
  return { output: output.trim(), seconds: (performance.now() - start) / 1000 };
}

/**
 * Runs the built command with `--json`: `{ json, seconds, wallSeconds }`. `seconds` is the command's own figure if it
 * gives one. Of several `runs`, each a fresh process, the median is returned.
 */
export async function timeCommand(args, { runs = 1, ...options } = {}) {
  const results = [];
  while (results.length < runs) {
    const start = performance.now();
    const result = await deckwright([...args, '--json'], options);
    const wallSeconds = (performance.now() - start) / 1000;
    if (result.code > 1) throw new Error(`deckwright ${args.join(' ')} failed: ${result.stderr.trim()}`);
    const { json } = result;
    results.push({ json, seconds: json.seconds ?? wallSeconds, wallSeconds });
  }
  return median(results, ({ seconds }) => seconds);
}

/** A speed means nothing if the answers differ, so this ends the benchmark. */
export function checkSame(subject, answers) {
  if (new Set(Object.values(answers).map(String)).size === 1) return;
  const list = Object.entries(answers).map(([source, answer]) => `${source} ${answer}`);
  throw new Error(`The answers for ${subject} differ: ${list.join(', ')}.`);
}
