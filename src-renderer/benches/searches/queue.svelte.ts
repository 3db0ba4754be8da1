import { call, subscribe } from '@renderer/app/service';
import { announce, announceFailure } from '@renderer/app/toasts.svelte';
import { listQueue, queueChanged, type QueuedSearch } from '@shared/searches/api';
import { counted } from '@shared/text/phrases';

let searches = $state.raw<readonly QueuedSearch[]>();

/** The page's copy of the service's queue; `undefined` until it has first come. */
export const queue = {
  get searches(): readonly QueuedSearch[] | undefined {
    return searches;
  },
};

function update(latest: readonly QueuedSearch[]): void {
  const running = searches?.find(({ state }) => state === 'running');
  const now = latest.find(({ id }) => id === running?.id);
  if (now?.state === 'done') announce(`A search has finished: ${counted(now.progress.count, ...now.noun)}.`);
  if (now?.state === 'failed') announce(`A search has stopped. ${now.problem}`, 'bad');
  searches = latest;
}

/** Returns the function that stops following. */
export function followQueue(): () => void {
  void announceFailure(async () => {
    const first = await call(listQueue, {});
    searches ??= first;
  });
  return subscribe(queueChanged, update);
}
