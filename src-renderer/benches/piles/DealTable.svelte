<script lang="ts">
  import { DEEPEST_SPREAD } from '@renderer/parts/frameGeometry';
  import MoveTable from '@renderer/parts/MoveTable.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import { range } from '@shared/arithmetic';
  import type { PilesState } from '@shared/piles/benchState';
  import { pickupFrames, roundFrames } from '@shared/piles/dealFrames';
  import { facesInOrder } from '@shared/piles/faces';
  import type { PeirceDeal } from '@shared/piles/peirce';
  import { ordinal } from '@shared/text/phrases';
  import FeltHeading from './FeltHeading.svelte';

  type View = PilesState['deal']['view'];

  interface Props {
    deal: PeirceDeal;
    /** Where the rule fails, only the pickup can be shown, as far as it goes. */
    works: boolean;
    view: View;
    onview: (view: View) => void;
  }

  const { deal, works, view, onview }: Props = $props();
  const MOST_WIDE_PILES = 12;
  const VIEWS = optionsOf<View>({ pickup: 'Pile by pile', rounds: 'Counting the rounds' });

  const picking = $derived(pickupFrames(deal));
  const counting = $derived(works && view === 'rounds' ? roundFrames(deal) : undefined);
  const allDealt = $derived(picking.findLastIndex(({ taken }) => taken.length === 0));
  // Another deal opens with its piles on the table, ready for the pickup.
  let step = $derived(counting ? 1 : allDealt);

  // Many piles are too narrow for "22nd".
  const turnText = $derived(deal.piles <= MOST_WIDE_PILES ? ordinal : String);
  const pickup = $derived(picking.at(-1)!.taken);
  const badges = $derived.by(() => {
    const taken = picking[step]?.taken ?? [];
    if (counting || step < allDealt) return undefined;
    return range(1, deal.piles).map((pile) =>
      pickup.includes(pile)
        ? { text: turnText(pickup.indexOf(pile) + 1), done: taken.includes(pile) }
        : { text: '–', done: false },
    );
  });
</script>

<MoveTable
  frames={counting ?? picking}
  faces={[...facesInOrder(deal.cards), 'back']}
  {badges}
  deepest={counting && Math.min(DEEPEST_SPREAD, Math.ceil(deal.cards / deal.piles) + 2)}
  bind:step
>
  {#snippet heading()}
    <FeltHeading
      name={counting ? 'Rounds so far' : 'Pickup'}
      value={(counting ? (counting[step]?.counted ?? []) : pickup).join(', ')}
    >
      {#if works}<Segmented label="Way of gathering" options={VIEWS} value={view} onchange={onview} />{/if}
    </FeltHeading>
  {/snippet}
</MoveTable>
