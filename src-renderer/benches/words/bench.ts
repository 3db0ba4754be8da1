import WholeWord from '@lucide/svelte/icons/whole-word';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { wordsState } from '@shared/words/benchState';

export const history = new History(wordsState);

export const bench: Bench = {
  id: 'words',
  title: 'Words',
  icon: WholeWord,
  order: 4,
  history,
  suggestion: {
    text: 'Find words to deal by',
    start: () => history.update({ tab: 'find', rules: { ...wordsState.initial.rules, include: 'spell' } }),
  },
  view: () => import('./WordsBench.svelte'),
};
