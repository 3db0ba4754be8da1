<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import type { Failure } from '@shared/errors';
  import { NEW_DEAL } from '@shared/words/classics';
  import type { Mnemonic } from '@shared/words/mnemonic';
  import { classicState } from '@shared/words/typed';
  import { history } from './bench';

  const { mnemonic, failure }: { mnemonic: Mnemonic; failure: Failure | undefined } = $props();

  const LAYINGS = optionsOf({ packet: 'From a packet', piles: 'From piles' });
  const { laying, piles } = $derived(history.value);
</script>

<div class="row">
  <Segmented
    label="Lay the cards"
    options={LAYINGS}
    value={laying}
    onchange={(laying) => history.update({ laying })}
  />
  <Button look="chip" onclick={() => history.update(classicState(NEW_DEAL))}>Gibson’s New Deal</Button>
</div>
{#if laying === 'piles'}
  <div class="fields">
    <TextField
      label="A phrase for the piles, with each letter once"
      placeholder={mnemonic.alphabet.map(({ name }) => name).join(' ')}
      value={piles}
      {failure}
      onchange={(piles) => history.type({ piles })}
    />
  </div>
{/if}
