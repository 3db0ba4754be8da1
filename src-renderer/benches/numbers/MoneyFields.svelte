<!-- @component Which money is used. Put it in a `.fields` grid. -->
<script lang="ts">
  import { optionsOf } from '@renderer/parts/options';
  import Select from '@renderer/parts/Select.svelte';
  import type { Followed } from '@renderer/state/results.svelte';
  import { history } from './bench';
  import StateField from './StateField.svelte';

  const MONIES = optionsOf({ sterling: 'Old sterling', us: 'US dollars', own: 'My own' });

  const { field, result }: { field: 'money' | 'tillMoney'; result: Followed<unknown> } = $props();
</script>

<Select
  label="Money"
  options={MONIES}
  value={history.value[field]}
  onchange={(kind) => history.update({ [field]: kind })}
/>
{#if history.value[field] === 'own'}
  <StateField
    wide
    field="ownMoney"
    blamedAs="money"
    label="Names and values"
    placeholder="crown=20, bit=1"
    {result}
  />
{/if}
