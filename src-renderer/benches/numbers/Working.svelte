<!-- @component Offers to cancel slow work, and shows a failure that belongs to no field. -->
<script lang="ts">
  import { subscribe } from '@renderer/app/service';
  import Button from '@renderer/parts/Button.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { type Fetched, followDelay } from '@renderer/state/results.svelte';
  import { taskProgress } from '@shared/api/tasks';
  import { percent } from '@shared/searches/progress';

  /** Work that ends sooner shows nothing, so that nothing flickers as one types. */
  const QUIET_MS = 400;

  const { result, method }: { result: Fetched<unknown>; method: { readonly name: string } } = $props();
  const delay = followDelay(() => result.busy, QUIET_MS);
  let fraction = $state(0);

  $effect(() => {
    void result.busy;
    fraction = 0;
  });

  $effect(() =>
    subscribe(taskProgress, (progress) => {
      if (progress.method === method.name) fraction = progress.fraction;
    }),
  );
</script>

{#if delay.slow}
  <div class="row">
    <span class="note" role="status">Working… {fraction > 0 ? percent(fraction) : ''}</span>
    <Button look="chip" onclick={() => result.cancel()}>Cancel</Button>
  </div>
{:else if result.failure && !result.failure.field}
  <Verdict tone="warn">
    {result.failure.message}
    {#if result.value}What is shown is the result from before.{/if}
  </Verdict>
{/if}
