<script lang="ts">
  import Presets from '@renderer/parts/Presets.svelte';
  import type { NumbersState } from '@shared/numbers/benchState';
  import type { Preset } from '@shared/numbers/presets';
  import { history } from './bench';

  const { presets }: { presets: readonly Preset[] } = $props();
</script>

<Presets
  {presets}
  isCurrent={({ fields }) =>
    Object.entries(fields).every(([field, value]) => history.value[field as keyof NumbersState] === value)}
  onpick={({ fields, extras }) => history.update({ ...extras, ...fields })}
/>
