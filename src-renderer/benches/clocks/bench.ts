import Clock from '@lucide/svelte/icons/clock-4';
import type { Bench } from '@renderer/app/bench';
import { History } from '@renderer/state/history.svelte';
import { clocksState } from '@shared/clocks/benchState';

export const history = new History(clocksState);

export const bench: Bench = {
  id: 'clocks',
  title: 'Clocks',
  icon: Clock,
  order: 1,
  history,
  view: () => import('./ClocksBench.svelte'),
};
