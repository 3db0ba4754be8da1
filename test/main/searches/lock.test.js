import { readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FolderLock } from '@main/searches/checkpoint/lock';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../support/cli.mjs';

// Fifteen seconds' wait passes in a moment.
vi.mock('node:timers/promises', () => ({
  setTimeout: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds / 50)),
}));

test('of many who come at once, no two get the folder', async () => {
  const folder = temporaryFolder();
  const tries = await Promise.allSettled(Array.from({ length: 8 }, () => FolderLock.take(folder)));
  const winners = tries.filter(({ status }) => status === 'fulfilled');
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value.release();
  expect(readdirSync(folder)).toEqual([]);
});

test('a silent lock from another machine is taken over', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'checkpoint.lock.elsewhere.4242.unknown.0'), '');
  await (await FolderLock.take(folder)).release();
  expect(readdirSync(folder)).toEqual([]);
});

test('a lock is taken over when its process number has gone to another process', async () => {
  const folder = temporaryFolder();
  const old = await FolderLock.take(folder);
  const [name] = readdirSync(folder);
  renameSync(join(folder, name), join(folder, name.split('.').with(4, 'earlier').join('.')));
  await (await FolderLock.take(folder)).release();
  await old.release();
  expect(readdirSync(folder)).toEqual([]);
});

test('a holder learns that it has lost its lock', async () => {
  const folder = temporaryFolder();
  const lock = await FolderLock.take(folder);
  rmSync(join(folder, readdirSync(folder)[0]));
  expect(() => lock.check()).toThrow('taken over');
  await lock.release();
});
