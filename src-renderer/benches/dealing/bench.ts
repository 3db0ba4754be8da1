import Repeat from '@lucide/svelte/icons/iteration-cw';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { NAME_PRESET, dealingState } from '@shared/dealing/benchState';

export const history = new History(dealingState);

export const bench: Bench = {
  id: 'dealing',
  title: 'Dealing',
  icon: Repeat,
  order: 2,
  history,
  suggestion: {
    text: 'Spell your own name',
    start: () => history.update({ ...NAME_PRESET.change, tab: 'deal' }),
  },
  view: () => import('./DealingBench.svelte'),
};
