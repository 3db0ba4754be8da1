<!-- @component Coins and notes, the greatest first. Lay them on `Felt`. -->
<script lang="ts">
  import { DOLLAR, type Money, pieceText, POUND, tallyPieces } from '@shared/numbers/money/money';

  interface Props {
    /** For screen readers. */
    label: string;
    pieces: readonly number[];
    money: Money;
    /** Those of them that stand out. */
    lit?: readonly number[];
  }

  const { label, pieces, money, lit = [] }: Props = $props();
  const MOST_LAID_OUT = 14;

  const heaps = $derived(
    tallyPieces(pieces).flatMap(([value, count]) => {
      const arrived = lit.filter((piece) => piece === value).length;
      if (pieces.length > MOST_LAID_OUT) return [{ value, count, isLit: arrived > 0 }];
      return Array.from({ length: count }, (_, copy) => ({ value, count: 1, isLit: copy < arrived }));
    }),
  );

  function isNote(value: number): boolean {
    return money.kind === 'us' ? value % DOLLAR === 0 : money.kind === 'sterling' && value > POUND;
  }
</script>

<ul aria-label={label}>
  {#each heaps as { value, count, isLit }, place (place)}
    <li>
      {#if count > 1}{count} ×{/if}
      <span class={{ paper: isNote(value), isLit }}>{pieceText(value, money)}</span>
    </li>
  {:else}
    <li class="note">Nothing</li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.65rem;
  }
  ul {
    flex-wrap: wrap;
    min-height: 3.3rem;
    padding: 0;
  }
  span {
    display: grid;
    place-items: center;
    min-width: 3.3rem;
    height: 3.3rem;
    padding: 0 0.4rem;
    border-radius: 1.65rem;
    outline: 1px dotted color-mix(in srgb, var(--on-gold) 45%, transparent);
    outline-offset: -4px;
    background: var(--on-felt);
    box-shadow: var(--card-shadow);
    color: var(--on-gold);
    font-size: var(--text-small);
    font-weight: 700;
    white-space: nowrap;
  }
  .paper {
    min-width: 5rem;
    height: 2.7rem;
    border-radius: 3px;
    outline-style: solid;
    background: var(--chalk-5);
  }
  .isLit {
    background: var(--gold);
    box-shadow:
      0 0 0 2px var(--felt-edge),
      0 0 0 4px var(--gold);
  }
</style>
