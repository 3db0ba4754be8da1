<script lang="ts">
  import Button from '@renderer/parts/Button.svelte';
  import { offersAfter } from '@shared/routines/language/offers';

  const { onpick }: { onpick: (form: string) => void } = $props();

  const offers = offersAfter('', 'en').steps.filter(({ common }) => common);
  const groups = [...new Set(offers.map(({ group }) => group))];
  const USUAL_HELP =
    'A step goes on a new line below the cursor. Type over the part that is selected; Tab goes to the next.';

  let help = $state<string>();
</script>

<p class="note help">{help ?? USUAL_HELP}</p>
<div class="room">
  <div class="stack">
    {#each groups as group (group)}
      <div class="stack tight" role="group" aria-label={group}>
        <h2>{group}</h2>
        <div class="row">
          {#each offers.filter((offer) => offer.group === group) as offer (offer.form)}
            <Button
              look="chip"
              title={offer.help}
              onclick={() => onpick(offer.form)}
              onpointerenter={() => (help = offer.help)}
              onfocus={() => (help = offer.help)}
              onpointerleave={() => (help = undefined)}
              onblur={() => (help = undefined)}
            >
              {offer.form}
            </Button>
          {/each}
        </div>
      </div>
    {/each}
  </div>
</div>

<style>
  .help {
    min-height: 2.9em;
  }
  .room {
    position: relative;
    flex: 1;
    min-height: 14rem;
  }
  .room > div {
    position: absolute;
    inset: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .row {
    gap: 0.3rem;
  }
</style>
