// Runs before anything is installed, so it imports only from Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** @param {string} path */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/**
 * Waits for `child`, passing on any signal that this script gets, so that nothing is left running.
 * @param {import('node:child_process').ChildProcess} child
 * @returns {Promise<{ code: number, interrupted: boolean }>}
 */
export async function supervise(child) {
  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    interrupted = true;
    // A terminal sends Ctrl+C to the child as well, and a second one would cut its tidying short.
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal);
  };
  SIGNALS.forEach((signal) => process.on(signal, forward));
  // npm passes a signal only to the shell that runs this script, and some shells die without passing it on.
  const parent = process.ppid;
  const orphanWatch = setInterval(() => !interrupted && process.ppid !== parent && forward('SIGTERM'), 250);
  const [code] = await once(child, 'close').catch(() => [1]);
  clearInterval(orphanWatch);
  SIGNALS.forEach((signal) => process.off(signal, forward));
  return { code: code ?? 1, interrupted };
}

/** @param {string[]} args */
export async function runNode(...args) {
  const { code, interrupted } = await supervise(spawn(process.execPath, args, { stdio: 'inherit' }));
  if (interrupted) process.exit(code || 1);
  return code;
}

/**
 * The script behind one of an installed package's commands. Node runs that alike on every system.
 * @param {string} name
 */
export function commandOf(name, command = name) {
  const { bin } = readJson(join('node_modules', name, 'package.json'));
  return join('node_modules', name, typeof bin === 'string' ? bin : bin[command]);
}

/** True when every package that the project names is there, in the version that the lock file gives. */
export function isInstalled(root = '.') {
  const { packages } = readJson(join(root, 'package-lock.json'));
  const { dependencies, devDependencies } = packages[''];
  // npm writes this file last, so an install that was cut short lacks it.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false;
  return Object.keys({ ...dependencies, ...devDependencies }).every(
    (name) =>
      readJson(join(root, 'node_modules', name, 'package.json'))?.version ===
      packages[`node_modules/${name}`].version,
  );
}

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

export async function installAndBuild() {
  if (!isInstalled()) {
    console.log('Installing the packages that Deckwright needs…');
    // Through a shell, because npm is a batch file on Windows.
    const npm = spawn('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
      shell: true,
      stdio: 'inherit',
    });
    if ((await supervise(npm)).code !== 0) stop('The packages could not be installed.');
  }
  console.log('Building…');
  if ((await runNode(join('build', 'scripts', 'build.mjs'))) !== 0) stop('The build failed.');
}
