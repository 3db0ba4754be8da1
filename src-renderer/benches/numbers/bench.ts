import Sigma from '@lucide/svelte/icons/sigma';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { numbersState } from '@shared/numbers/benchState';

export const history = new History(numbersState);

export const bench: Bench = {
  id: 'numbers',
  title: 'Numbers',
  icon: Sigma,
  order: 7,
  history,
  view: () => import('./NumbersBench.svelte'),
};
