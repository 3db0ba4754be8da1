<script lang="ts">
  import { call } from '@renderer/app/service';
  import Button from '@renderer/parts/Button.svelte';
  import Verdict from '@renderer/parts/Verdict.svelte';
  import { type Tightness, tightestClock } from '@shared/clocks/api';
  import type { ClockQuery } from '@shared/clocks/query';
  import { attemptAsync } from '@shared/errors';
  import { history } from './bench';

  const { query }: { query: ClockQuery | undefined } = $props();

  let request = $state.raw<AbortController>();
  let problem = $state<string>();

  // An answer to earlier rules must not overwrite the ones being typed.
  $effect(() => {
    void query;
    return stop;
  });

  function stop(): void {
    request?.abort();
    request = problem = undefined;
  }

  async function tighten(rules: ClockQuery, by: Tightness): Promise<void> {
    stop();
    const { signal } = (request = new AbortController());
    const outcome = await attemptAsync(() =>
      call(tightestClock, { query: { ...rules, sums: { kind: 'any' } }, by }, signal),
    );
    if (signal.aborted) return;
    request = undefined;
    if (!outcome.ok) problem = outcome.failure.message;
    else if (!outcome.value.clock) problem = outcome.value.reason;
    else {
      const { clock, least, most } = outcome.value;
      const sums = `${least}..${most}`;
      history.update({
        clock: clock.join(' '),
        window: String(rules.window),
        sums,
        rules: { ...history.value.rules, sums },
      });
    }
  }
</script>

<div class="row">
  {#if request}
    <span class="note" role="status">Looking for the tightest clock of {query?.hours} hours…</span>
    <Button look="chip" onclick={stop}>Cancel</Button>
  {:else}
    <span class="note">Find the tightest sums:</span>
    <Button look="chip" disabled={!query} onclick={() => tighten(query!, 'spread')}>Smallest spread</Button>
    <Button look="chip" disabled={!query} onclick={() => tighten(query!, 'most')}>
      Smallest greatest sum
    </Button>
  {/if}
</div>
{#if problem}<Verdict tone="warn">{problem}</Verdict>{/if}
