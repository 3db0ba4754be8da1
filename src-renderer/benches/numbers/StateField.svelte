<!-- @component A text field of the bench's state, which shows the mistakes made in it. -->
<script lang="ts">
  import TextField from '@renderer/parts/TextField.svelte';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import type { TypedField } from '@shared/numbers/benchState';
  import type { ComponentProps } from 'svelte';
  import { history } from './bench';

  interface Props extends Omit<ComponentProps<typeof TextField>, 'value' | 'onchange' | 'failure'> {
    field: TypedField;
    /** What the reader calls this field, if not the same. */
    blamedAs?: string;
    result: Followed<unknown>;
  }

  const { field, blamedAs, result, ...rest }: Props = $props();
</script>

<TextField
  {...rest}
  value={history.value[field]}
  failure={failureAt(blamedAs ?? field, result)}
  onchange={(text) => history.type({ [field]: text })}
/>
