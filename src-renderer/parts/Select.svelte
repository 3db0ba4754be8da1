<script lang="ts" generics="Value">
  import Field, { type FieldProps } from './Field.svelte';
  import type { Options } from './options';

  interface Props extends FieldProps {
    options: Options<Value>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { options, value, onchange, ...field }: Props = $props();
</script>

<Field {...field}>
  {#snippet control(attributes)}
    <select class="control" {...attributes} bind:value={() => value, onchange}>
      {#each options as [option, label] (option)}<option value={option}>{label}</option>{/each}
    </select>
  {/snippet}
</Field>
