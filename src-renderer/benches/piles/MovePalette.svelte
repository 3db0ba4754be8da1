<!-- @component Every move of the vocabulary, to add without typing. -->
<script lang="ts">
  import Field from '@renderer/parts/Field.svelte';
  import { EXAMPLE_MOVES } from '@shared/piles/presets';

  const { onadd }: { onadd: (step: string) => void } = $props();

  function add({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    onadd(currentTarget.value);
    currentTarget.value = '';
  }
</script>

<Field label="Add a move">
  {#snippet control(attributes)}
    <select class="control" {...attributes} onchange={add}>
      <option value="" disabled selected>Choose…</option>
      {#each EXAMPLE_MOVES as step (step)}<option>{step}</option>{/each}
    </select>
  {/snippet}
</Field>
