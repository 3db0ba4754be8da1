import Book from '@lucide/svelte/icons/book-open';
import type { Bench } from '@renderer/app/bench';

export const bench: Bench = {
  id: 'manual',
  title: 'Manual',
  icon: Book,
  order: 10,
  view: () => import('./ManualBench.svelte'),
};
