<script lang="ts">
  import { settings } from '@renderer/app/settings.svelte';
  import { announceFailure } from '@renderer/app/toasts.svelte';
  import Button from '@renderer/parts/Button.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { type Face, JOKER, shortName } from '@shared/cards/card';
  import { InputError } from '@shared/errors';
  import { apply } from '@shared/moves/permutation';
  import { readMoves } from '@shared/moves/readMoves';
  import { effectOf } from '@shared/moves/vocabulary';
  import { capitalised } from '@shared/text/phrases';
  import { history } from './bench';
  import { layDown } from './changes';

  /** `picked` is a place, from 1. */
  const { faces, picked }: { faces: readonly Face[]; picked?: number } = $props();
  const QUICK = ['faro out', 'faro in', 'cut 1', 'reverse'];
  const SUGGESTED = ['cut 26', 'reverse faro out', 'monge', 'milk', 'coat 10', 'deal UD', 'discard 39'];

  function after(moves: string): Face[] {
    const left = apply(faces, effectOf(readMoves(moves, { language: settings.language }), faces.length));
    if (left.length === 0) throw new InputError('That would leave no cards.');
    return left;
  }

  const { moves } = $derived(history.value);
  const typed = follow(() => (moves.trim() ? after(moves) : faces));

  function onsubmit(event: Event): void {
    event.preventDefault();
    if (!typed.failure && typed.value) layDown(typed.value);
  }

  const change = (make: () => Face[]) => announceFailure(() => layDown(make()));
</script>

<Panel>
  <div class="bar">
    <form {onsubmit}>
      <div class="stack tight">
        <TextField
          label="Any moves, with ; between"
          value={moves}
          suggestions={[...SUGGESTED, 'deal 4 piles face down; gather leftmost on top']}
          failure={typed.failure}
          onchange={(moves) => history.show({ moves })}
        />
      </div>
      <Button type="submit" disabled={typed.failure !== undefined}>Apply</Button>
    </form>
    <div class="row" role="group" aria-label="Quick changes">
      {#each QUICK as move (move)}
        <Button look="chip" onclick={() => change(() => after(move))}>{capitalised(move)}</Button>
      {/each}
      <Button look="chip" onclick={() => change(() => [...faces, JOKER])}>Add a joker</Button>
      {#if picked && faces.length > 1}
        <Button look="chip" onclick={() => change(() => faces.filter((_, above) => above + 1 !== picked))}>
          Take out {shortName(faces[picked - 1]!)}
        </Button>
      {/if}
    </div>
  </div>
</Panel>

<style>
  .bar {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: var(--gap);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--gap-small);
  }
  .row {
    gap: 0.25rem;
  }
</style>
