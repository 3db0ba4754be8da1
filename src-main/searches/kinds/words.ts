import { openExplorer } from '@main/words/explorer';
import type { WordQuery } from '@shared/words/query';
import { wordSearch } from '@shared/words/search';
import type { SearchKind } from '../kind';

export const kind: SearchKind<WordQuery, string[]> = {
  type: wordSearch,
  kernel: 'words',
  open: (query, { mode }) => openExplorer(query, mode),
};
