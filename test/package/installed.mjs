import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { WEB_ROUTES } from '@shared/api/web';
import { expect } from 'vitest';
import { temporaryFolder } from '../support/cli.mjs';
import { readPdf } from '../support/pdf';

export const run = promisify(execFile);

/** Does the main job with an installed `deckwright`, far from the project and its packages. */
export async function expectToWork(command) {
  const cwd = temporaryFolder();
  const options = { cwd, env: { ...process.env, DECKWRIGHT_HOME: join(cwd, 'home'), NODE_PATH: '' } };
  const search = 'clock find --hours 12 --window 4 --sums 25..27 --json --pdf clock.pdf'.split(' ');
  expect(JSON.parse((await run(command, search, options)).stdout).clocks).toHaveLength(30);
  expect((await readPdf(join(cwd, 'clock.pdf'))).text).toContain('Volunteer Four Hours');

  const server = spawn(command, ['serve'], options);
  try {
    const [address] = await once(createInterface(server.stdout), 'line');
    expect(await (await fetch(address)).text()).toContain('<title>Deckwright</title>');
    expect(await (await fetch(`${address}third-party-notices.txt`)).text()).toContain('Kevin Atkinson');
    // The app, unlike the command, writes its PDFs on a thread.
    const params = { sheets: [{ title: 'On a thread', blocks: [] }], paper: 'a4' };
    const body = JSON.stringify({ id: '1', method: 'sheets.save', params });
    const headers = { Origin: new URL(address).origin, 'Content-Type': 'application/json' };
    const saved = await (await fetch(address + WEB_ROUTES.request, { method: 'POST', headers, body })).json();
    expect(saved).toMatchObject({ ok: true });
    const pdf = await (await fetch(address + saved.value.url)).arrayBuffer();
    expect((await readPdf(new Uint8Array(pdf))).text).toContain('On a thread');
  } finally {
    server.kill();
  }
}
