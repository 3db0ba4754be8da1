import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { supervise } from './project.mjs';

/**
 * Runs the built `deckwright serve` until it is stopped, and resolves to its exit code.
 * @param {(address: string) => unknown} onReady
 */
export async function serve(onReady) {
  const server = spawn(process.execPath, [join('out', 'main', 'cli.cjs'), 'serve'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => server.kill());
  createInterface(server.stdout).once('line', onReady);
  return (await supervise(server)).code;
}
