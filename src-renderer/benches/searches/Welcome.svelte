<!-- @component What the bench shows while the queue is empty. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Panel from '@renderer/parts/Panel.svelte';
  import Presets from '@renderer/parts/Presets.svelte';
  import QueueDialog from '@renderer/parts/search/QueueDialog.svelte';
  import { readClockQuery } from '@shared/clocks/readQuery';
  import { clockSearch } from '@shared/clocks/search';

  const NO_RULES = { values: '', copies: '', pins: [], cycling: false, distinctSums: false, upTo: '' };

  const EXAMPLES = [
    { name: 'Every 20-hour clock like Mulcahy’s', mode: 'find', hours: '20', window: '5', sums: '51..54' },
    { name: 'Every prime circle of 16', mode: 'find', hours: '16', window: '2', sums: 'prime' },
    { name: 'Count billions of 22-hour clocks', mode: 'count', hours: '22', window: '3', sums: '30..39' },
  ] as const;

  let example = $state.raw<(typeof EXAMPLES)[number]>();
</script>

<div class="stack">
  <Panel grow>
    <div class="stack welcome">
      <Hourglass size={40} strokeWidth={1.4} color="var(--accent)" aria-hidden="true" />
      <h2>Some questions take all weekend</h2>
      <p>
        When a search on another bench is slow, choose <strong>Keep running in Searches</strong>. Here it is
        saved every second, so you can pause it, close Deckwright or lose power, and still get the exact
        answer.
      </p>
      <p class="note">Or try one now. You will see how long it should take before it starts.</p>
      <Presets presets={EXAMPLES} onpick={(picked) => (example = picked)} />
    </div>
  </Panel>
</div>

{#if example}
  <QueueDialog
    type={clockSearch}
    query={readClockQuery({ ...NO_RULES, ...example })}
    firstMode={example.mode}
    onclose={() => (example = undefined)}
  />
{/if}

<style>
  .stack:not(.welcome) {
    height: 100%;
  }
  .welcome {
    align-items: center;
    margin: auto;
    padding-bottom: 2rem;
    text-align: center;
  }
  h2 {
    font-size: 1.4rem;
  }
  p {
    max-width: 32rem;
  }
</style>
