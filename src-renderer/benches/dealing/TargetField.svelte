<script lang="ts">
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import StateField from './StateField.svelte';

  const { reading }: { reading: Followed<unknown> } = $props();
</script>

<StateField
  name="target"
  label="Card to come last"
  hint="top, bottom or a place"
  suggestions={['top', 'bottom']}
  numeric
  failure={failureAt('target', reading)}
/>
