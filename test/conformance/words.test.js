import { expect } from 'vitest';
import { deckwright } from '../support/cli.mjs';
import { testNeeding } from '../support/needs.mjs';
import { readReference, referenceTest } from '../support/reference.mjs';
import { debianList } from '../support/words.mjs';

const list = debianList('american-english');
const listTest = list === undefined ? testNeeding(false, 'wamerican is not installed') : referenceTest;

for (const rows of ['3', '4', '5', '6']) {
  listTest(`the mnemonics of ${rows} rows in american-english`, async () => {
    const args = ['words', 'count', '--rows', rows, '--list', 'list.txt', '--json'];
    const { json } = await deckwright(args, { files: { 'list.txt': list } });
    expect(json.count).toBe(String(readReference('word-counts.json')['american-english'][rows]));
  });
}

listTest('listing finds as many different mnemonics as counting', async () => {
  const args = ['words', 'find', '--rows', '3', '--list', 'list.txt', '--json'];
  const { json } = await deckwright(args, { files: { 'list.txt': list } });
  const different = new Set(json.mnemonics.map((words) => words.toSorted().join()));
  const expected = readReference('word-counts.json')['american-english'][3];
  expect([json.mnemonics.length, different.size]).toEqual([expected, expected]);
});
