<!-- @component Peirce's two rows of numbers, forwards and reversed. -->
<script lang="ts">
  import Panel from '@renderer/parts/Panel.svelte';
  import type { PeirceFigures } from '@shared/piles/peirce';

  const { figures }: { figures: PeirceFigures } = $props();
</script>

{#snippet rows(title: string, rounds: readonly number[], convergents: readonly number[], meaning: string)}
  <div>
    <table>
      <caption><h3>{title}</h3></caption>
      <tbody>
        <tr>
          <th scope="row">M’s</th>
          <td colspan="2"></td>
          {#each rounds as round, index (index)}<td>{round}</td>{/each}
        </tr>
        <tr>
          <th scope="row">N’s</th>
          {#each convergents as number, index (index)}
            <td>
              {#if index === convergents.length - 2}<mark>{number}</mark>{:else}{number}{/if}
            </td>
          {/each}
        </tr>
      </tbody>
    </table>
    <p class="note">{meaning}</p>
  </div>
{/snippet}

<Panel>
  <div class="both">
    {@render rows(
      'The rounds',
      figures.rounds,
      figures.convergents,
      `Each N is its M times the N before, plus the N before that. The last but one, ${figures.restore}, restores the order.`,
    )}
    {@render rows(
      'Reversed',
      figures.reversedRounds,
      figures.reversedConvergents,
      'The last N is still the number of cards, and the last but one is now the number of piles dealt.',
    )}
  </div>
</Panel>

<style>
  .both {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr));
    gap: var(--gap) 1.5rem;
  }
  table {
    width: auto;
  }
  caption {
    text-align: left;
  }
  th {
    padding: 0.15rem 0.5rem 0.15rem 0;
  }
  td {
    padding: 0.15rem 0.4rem;
    text-align: center;
  }
  mark {
    padding: 0.1rem 0.35rem;
    border-radius: var(--radius-small);
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 650;
  }
</style>
