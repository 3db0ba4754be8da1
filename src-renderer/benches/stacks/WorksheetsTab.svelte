<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Button from '@renderer/parts/Button.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import { optionsOf } from '@renderer/parts/options';
  import Panel from '@renderer/parts/Panel.svelte';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Segmented from '@renderer/parts/Segmented.svelte';
  import TextField from '@renderer/parts/TextField.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import type { WorksheetTopic } from '@shared/stacks/names';
  import { readSeed, SEEDS, TOPICS, worksheetOf } from '@shared/stacks/worksheet';
  import { history } from './bench';
  import { within } from './changes';
  import Preview from './Preview.svelte';

  const NAMES = optionsOf<WorksheetTopic>({ clocks: 'Clocks', dealing: 'Dealing', piles: 'Piles' });

  const { topic, seed: typedSeed, title } = $derived(history.value.worksheet);
  const seed = follow(() => readSeed(typedSeed));
  const number = $derived(seed.value ?? SEEDS.least);
  const { sheet, key } = $derived(worksheetOf(topic, number, title));

  export function result() {
    return { sheet: () => sheet, printLabel: 'Print worksheet' };
  }
</script>

<Columns sideWidth="20rem">
  {#snippet side()}
    <Panel>
      <Segmented
        label="Topic"
        options={NAMES}
        value={topic}
        onchange={(topic) => history.update(within('worksheet', { topic }))}
      />
      <TextField
        label="Title"
        value={title}
        placeholder={TOPICS[topic].title}
        onchange={(title) => history.type(within('worksheet', { title }))}
      />
      <TextField
        label="Worksheet number"
        numeric
        hint="Each number has its own questions, and always the same ones."
        value={typedSeed}
        failure={seed.failure}
        onchange={(seed) => history.type(within('worksheet', { seed }))}
      />
      <div class="row">
        <Button
          icon={Dices}
          onclick={() => history.update(within('worksheet', { seed: String((number % SEEDS.most) + 1) }))}
        >
          Other questions
        </Button>
      </div>
    </Panel>
    <Panel title="For the teacher">
      <p class="note">The key prints by itself, so that it is never handed out with the questions.</p>
      <div class="row"><ResultActions sheet={() => key} printLabel="Print answer key" /></div>
    </Panel>
  {/snippet}
  <Preview sheets={[sheet, key]} />
</Columns>
