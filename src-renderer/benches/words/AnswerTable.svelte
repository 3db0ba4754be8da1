<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Button from '@renderer/parts/Button.svelte';
  import { capitalised } from '@shared/text/phrases';
  import { answerOf, byAnswer, placesOf } from '@shared/words/verdict';
  import type { Performance } from './performance.svelte';

  const { performance }: { performance: Performance } = $props();
</script>

<div class="row">
  <Button icon={Shuffle} onclick={() => performance.shuffle()}>Shuffle and start again</Button>
  <Button disabled={performance.named.length === 0} onclick={() => performance.nameRows([])}>
    Next spectator
  </Button>
</div>
<table aria-label="From rows to cards">
  <thead>
    <tr><th>Rows named</th><th>Letter</th><th>Their cards</th></tr>
  </thead>
  <tbody>
    {#each byAnswer(performance.mnemonic) as letter (letter)}
      <tr class={{ current: letter === performance.answer }}>
        <td><button onclick={() => performance.nameRows(letter.rows)}>{answerOf(letter)}</button></td>
        <th scope="row">{letter.name}</th>
        <td>{capitalised(placesOf(letter))}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tbody tr {
    position: relative;
  }
  tbody tr:hover {
    background: var(--sunken);
  }
  tbody tr.current {
    background: var(--accent-wash);
  }
  button {
    padding: 0;
    border: 0;
    background: none;
  }
  button::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
