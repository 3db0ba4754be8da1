import Layers from '@lucide/svelte/icons/layers';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { pilesState } from '@shared/piles/benchState';

export const history = new History(pilesState);

export const bench: Bench = {
  id: 'piles',
  title: 'Piles',
  icon: Layers,
  order: 3,
  history,
  view: () => import('./PilesBench.svelte'),
};
