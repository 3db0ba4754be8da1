import Hourglass from '@lucide/svelte/icons/hourglass';
import type { Bench } from '@renderer/app/bench';
import RunningBadge from './RunningBadge.svelte';

export const bench: Bench = {
  id: 'searches',
  title: 'Searches',
  icon: Hourglass,
  order: 8,
  badge: RunningBadge,
  view: () => import('./SearchesBench.svelte'),
};
