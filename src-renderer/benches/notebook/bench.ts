import Notebook from '@lucide/svelte/icons/notebook-pen';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { notebookState } from '@shared/workbook/benchState';

export const history = new History(notebookState);

export const bench: Bench = {
  id: 'notebook',
  title: 'Notebook',
  icon: Notebook,
  order: 9,
  history,
  view: () => import('./NotebookBench.svelte'),
};
