<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import Select from '@renderer/parts/Select.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import { failureAt, type Followed } from '@renderer/state/results.svelte';
  import { history } from './bench';

  const { reading }: { reading: Followed<unknown> } = $props();

  const ACCENTS = optionsOf({ keep: 'É is not E', fold: 'É counts as E' });
  const { words, group, same, accents } = $derived(history.value);
</script>

<Panel>
  <div class="fields" style:--field-width="30%">
    <TextField
      wide
      label="Words, one for each row"
      hint="Put a phrase in quotes. Type ? to leave a row open."
      value={words}
      failure={failureAt('words', reading)}
      onchange={(words) => history.type({ words })}
    />
    <TextField
      numeric
      label="Cards in a group"
      placeholder="2"
      value={group}
      failure={failureAt('group', reading)}
      onchange={(group) => history.type({ group })}
    />
    <TextField
      label="Equal letters"
      placeholder="such as V=U"
      value={same}
      failure={failureAt('same', reading)}
      onchange={(same) => history.type({ same })}
    />
    <Select
      label="Accents"
      options={ACCENTS}
      value={accents}
      onchange={(accents) => history.update({ accents })}
    />
  </div>
</Panel>
