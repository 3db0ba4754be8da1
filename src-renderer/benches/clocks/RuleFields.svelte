<script lang="ts">
  import Checkbox from '@renderer/parts/Checkbox.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Select from '@renderer/parts/Select.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import type { TypedRules } from '@shared/clocks/benchState';
  import type { ClockQuery } from '@shared/clocks/query';
  import type { ComponentProps } from 'svelte';
  import { history } from './bench';

  const { reading }: { reading: Followed<ClockQuery> } = $props();

  const SUM_KINDS = ['prime', 'square', 'triangular', 'multiple:5', '25..27', '3, 6, 10'];
  const SAMENESS = optionsOf({ reflection: 'Turned or mirrored', rotation: 'Turned', none: 'Identical' });

  const { rules } = $derived(history.value);

  function change(change: Partial<TypedRules>): void {
    history.update({ rules: { ...rules, ...change } });
  }
</script>

{#snippet field(
  name: 'hours' | 'window' | 'sums' | 'values' | 'copies' | 'pins',
  label: string,
  more: Partial<ComponentProps<typeof TextField>>,
)}
  <TextField
    {label}
    value={rules[name]}
    failure={failureAt(name, reading)}
    onchange={(text) => history.type({ rules: { ...rules, [name]: text } })}
    {...more}
  />
{/snippet}

<div class="fields first">
  {@render field('hours', 'Hours', { numeric: true })}
  {@render field('window', 'Window', { numeric: true })}
  {@render field('sums', 'Sums', { placeholder: 'any', suggestions: SUM_KINDS })}
  {@render field('values', 'Values', { placeholder: `1..${reading.value?.hours ?? 'N'}` })}
  {@render field('copies', 'Copies', { placeholder: '1', suggestions: ['1', '2', '4', 'any'] })}
</div>
<div class="fields second">
  {@render field('pins', 'Pins, as hour=value', { placeholder: 'none' })}
  <Select
    label="The same clock if"
    options={SAMENESS}
    value={rules.upTo}
    onchange={(upTo) => change({ upTo })}
  />
  <div class="switches">
    <Checkbox
      label="Cycling"
      hint="The sums run through consecutive values in one fixed order."
      checked={rules.cycling}
      onchange={(cycling) => change({ cycling })}
    />
    <Checkbox
      label="All sums differ"
      checked={rules.distinctSums}
      onchange={(distinctSums) => change({ distinctSums })}
    />
  </div>
</div>

<style>
  .first {
    grid-template-columns: 3fr 3fr 6fr 4fr 4fr;
  }
  .second {
    grid-template-columns: 1fr 11rem auto;
  }
  .switches {
    display: grid;
    align-content: start;
    padding: 0.45rem 0 0 0.3rem;
  }
</style>
