<!-- @component An example of every move of the vocabulary, to add without typing. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '@renderer/parts/Button.svelte';
  import Select from '@renderer/parts/Select.svelte';
  import { EXAMPLE_MOVES } from '@shared/piles/presets';

  const { onadd }: { onadd: (step: string) => void } = $props();
  const OPTIONS = EXAMPLE_MOVES.map((step) => [step, step] as const);

  let step = $state(EXAMPLE_MOVES[0]!);
</script>

<div>
  <Select label="Move to add" options={OPTIONS} value={step} onchange={(chosen) => (step = chosen)} />
  <Button icon={Plus} label="Add the move" onclick={() => onadd(step)} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.25rem;
  }
</style>
