<!-- @component A text field that holds one part of the bench's state. -->
<script lang="ts">
  import TextField from '@renderer/parts/TextField.svelte';
  import type { DealingState } from '@shared/dealing/benchState';
  import type { ComponentProps } from 'svelte';
  import { history } from './bench';

  type Typed = {
    [Key in keyof DealingState]: string extends DealingState[Key] ? Key : never;
  }[keyof DealingState];

  const { name, ...rest }: { name: Typed } & Omit<ComponentProps<typeof TextField>, 'value' | 'onchange'> =
    $props();
</script>

<TextField {...rest} value={history.value[name]} onchange={(text) => history.type({ [name]: text })} />
