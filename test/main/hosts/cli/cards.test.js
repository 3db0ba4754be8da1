import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deckwright, refusal, workspace } from '../../../support/cli.mjs';

test('reads standard input, and allows duplicates', async () => {
  const { code, json } = await deckwright(['cards', 'read', '-', '--json', '--language', 'de'], {
    input: 'Pik As, Herz Dame, Pik As',
  });
  expect(code).toBe(0);
  expect(json).toMatchObject({ cards: ['AS', 'QH', 'AS'], duplicates: ['AS'], notes: [] });
  expect(json.missing).toHaveLength(50);
});

test('converts by the ending of the target, and keeps the title', async () => {
  const space = workspace({ 'new.txt': 'A-KH A-KC K-AD K-AS' });
  await space.run(['cards', 'convert', 'new.txt', 'new.svf', '--title', 'New deck']);
  await space.run(['cards', 'convert', 'new.svf', 'new.csv']);
  expect(readFileSync(space.path('new.csv'), 'utf8')).toMatch(
    /^position,card,title\n1,AH,New deck\n[^]*\n52,AS,\n$/,
  );
});

test('writes nothing when it refuses', async () => {
  const space = workspace({ 'few.txt': 'AS KH' });
  expect(refusal(await space.run(['cards', 'convert', 'few.txt', 'few.svf']))).toContain('52 cards');
  expect(refusal(await space.run(['cards', 'convert', 'few.txt', 'few.xlsx']))).toContain('--format');
  expect(existsSync(space.path('few.svf'))).toBe(false);
});

test.each([
  ['AS\n1Z', 'Line 2: "1Z"'],
  ['\0\x01\x02\0\0\0', 'binary'],
  ['AS '.repeat(400_000), 'limit is 1 MB'],
])('refuses a bad file in one message (%#)', async (content, cause) => {
  expect(
    refusal(await deckwright(['cards', 'read', 'bad.txt'], { files: { 'bad.txt': content } })),
  ).toContain(cause);
});
