<!-- @component Peirce's own question: into how many piles must I deal to bring this card to that place? -->
<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { describeBringing, pilesToBring, type Pack } from '@shared/piles/peirce';
  import { readPlace } from '@shared/piles/read';
  import { counted } from '@shared/text/phrases';
  import type { Form } from './form.svelte';

  const { pack, form }: { pack: Pack; form: Form<'deal'> } = $props();

  const answer = follow(() => {
    const card = readPlace('card', form.fields.card, pack.cards, 'The card');
    const place = readPlace('place', form.fields.place, pack.cards);
    const counts = pilesToBring(pack, card, place);
    return { fewest: counts[0], sentence: describeBringing(pack, card, place, counts) };
  });
</script>

<Panel title="How many piles?">
  <div class="fields">
    <TextField label="To bring card" numeric {...form.text('card', answer)} />
    <TextField label="To place" numeric {...form.text('place', answer)} />
  </div>
  {#if answer.value}
    {const { fewest, sentence } = $derived(answer.value)}
    <p aria-live="polite">{sentence}</p>
    {#if fewest}
      <div>
        <Button onclick={() => form.update({ piles: String(fewest) })}>Deal {counted(fewest, 'pile')}</Button>
      </div>
    {/if}
  {/if}
</Panel>
