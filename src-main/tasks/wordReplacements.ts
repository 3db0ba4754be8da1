import { defineTask } from '@main/engine/task';
import { loadList } from '@main/words/lists';
import { replacementsFor } from '@main/words/replacements';
import type { WordSource } from '@shared/words/api';
import type { Spelling } from '@shared/words/letters';
import { readMnemonic } from '@shared/words/mnemonic';

interface Params {
  readonly source: WordSource;
  readonly words: readonly string[];
  readonly group: number;
  readonly spelling: Spelling;
}

export const task = defineTask('wordReplacements', async ({ source, words, group, spelling }: Params) => ({
  words,
  replacements: replacementsFor(readMnemonic(words, group, spelling), await loadList(source)),
}));
