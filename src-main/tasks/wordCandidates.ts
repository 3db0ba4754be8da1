import { defineTask } from '@main/engine/task';
import { loadList } from '@main/words/lists';
import type { WordSource } from '@shared/words/api';
import type { Spelling } from '@shared/words/letters';
import { selectWords } from '@shared/words/selection';
import type { Size } from '@shared/words/size';

interface Params {
  readonly source: WordSource;
  readonly size: Size;
  readonly spelling: Spelling;
}

export const task = defineTask('wordCandidates', async ({ source, size, spelling }: Params) =>
  selectWords(await loadList(source), size, spelling),
);
