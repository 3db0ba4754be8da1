<!-- @component One suit goes through a chain and back, while a second suit takes its inverse. -->
<script lang="ts">
  import Felt from '@renderer/parts/Felt.svelte';
  import Packet from '@renderer/parts/Packet.svelte';
  import Stepper from '@renderer/parts/Stepper.svelte';
  import { shortName } from '@shared/cards/card';
  import {
    chainOf,
    formulaText,
    inverseFormula,
    orderBy,
    stepWords,
    undoSteps,
    UNMOVED,
    type Chain,
  } from '@shared/piles/chain';
  import { faceOf } from '@shared/piles/faces';
  import FeltHeading from './FeltHeading.svelte';

  const { chain }: { chain: Chain } = $props();

  const { cards } = $derived(chain);
  const { links } = $derived(chainOf([...chain.links.map(({ step }) => step), ...undoSteps(chain)], cards));
  let step = $derived(chain.links.length);
  const link = $derived(links[step - 1]);
  const formula = $derived(link?.formula ?? UNMOVED);
  const inverse = $derived(inverseFormula(formula, cards));
  const first = $derived(orderBy(formula, cards));
  const second = $derived(orderBy(inverse, cards));

  let picked = $state(1);
  const place = $derived(Math.min(picked, cards));
  const value = $derived(first[place - 1]!);
  const cardWidth = $derived(
    cards <= 13
      ? `min(6rem, 100cqw / ${cards} - 0.35rem)`
      : cards <= 60
        ? 'max(1.7rem, min(4cqw, 5cqh))'
        : '1.7rem',
  );
  const caption = $derived(
    link
      ? `${step > chain.links.length ? 'To undo it,' : 'With the first suit,'} ${stepWords(link.step)}.`
      : 'Both suits start in order, top card first.',
  );
</script>

<Felt grow>
  <div class="suits">
    <div>
      <FeltHeading name="The first suit" value={formulaText(formula)} />
      <Packet
        label="The first suit"
        faces={first.map((card) => faceOf(card, cards))}
        captions="places"
        lit={[place - 1]}
        {cardWidth}
        onpick={(index) => (picked = index + 1)}
      />
    </div>
    <div>
      <FeltHeading name="The second suit takes the inverse" value={formulaText(inverse)} />
      <Packet
        label="The second suit"
        faces={second.map((card) => faceOf(card, cards, 'H'))}
        captions="places"
        lit={[value - 1]}
        {cardWidth}
        onpick={(index) => (picked = second[index]!)}
      />
    </div>
    <p aria-live="polite">
      Place {place} of the first suit holds {shortName(faceOf(value, cards))}, so place {value} of the second holds
      {shortName(faceOf(place, cards, 'H'))}. <span class="note">Click any card to see its partner.</span>
    </p>
  </div>
  <Stepper bind:step last={links.length} {caption} msPerStep={1400} />
</Felt>

<style>
  .suits {
    display: grid;
    flex: 1;
    align-content: safe center;
    gap: 1.4rem;
    min-height: 13rem;
    margin-inline: -4px;
    padding-inline: 4px;
    overflow-y: auto;
    container-type: size;
  }
  .suits > div {
    display: grid;
    gap: var(--gap-small);
  }
</style>
