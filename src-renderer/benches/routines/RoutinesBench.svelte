<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { call } from '@renderer/app/service';
  import BenchFrame from '@renderer/parts/BenchFrame.svelte';
  import Button from '@renderer/parts/Button.svelte';
  import Columns from '@renderer/parts/Columns.svelte';
  import Panel from '@renderer/parts/Panel.svelte';
  import ResultActions from '@renderer/parts/ResultActions.svelte';
  import Tabs from '@renderer/parts/Tabs.svelte';
  import { follow } from '@renderer/state/results.svelte';
  import { printRoutine } from '@shared/routines/api';
  import { remarksOf } from '@shared/routines/language/steps';
  import type { Decision } from '@shared/routines/play/choices';
  import { playbackOf } from '@shared/routines/playback';
  import { startingPackets } from '@shared/routines/setup';
  import { givensOf } from '@shared/routines/verdict';
  import { history } from './bench';
  import CaseChoices from './CaseChoices.svelte';
  import CaseTable from './CaseTable.svelte';
  import OpenNumbers from './OpenNumbers.svelte';
  import Progress from './Progress.svelte';
  import ProofVerdict from './ProofVerdict.svelte';
  import RoutineEditor from './RoutineEditor.svelte';
  import RoutineFiles from './RoutineFiles.svelte';
  import StepPalette from './StepPalette.svelte';
  import { followWorkings } from './workings.svelte';

  type Tab = 'play' | 'palette' | 'design';

  const workings = followWorkings();
  const { reading, proof } = workings;
  const verdict = $derived(proof.value?.verdict);
  const givens = $derived(givensOf(workings.values, verdict?.setup));
  const proved = $derived(verdict && !reading.failure && !proof.busy && !proof.failure);

  let editor = $state<RoutineEditor>();
  let seed = $state(1);
  let palette = $state(false);

  const isOpen = $derived(workings.opens.length > 0);
  let view = $derived<Tab>(isOpen ? 'design' : 'play');
  const tab = $derived(palette ? 'palette' : view);
  const tabs = $derived([
    ...(isOpen ? [['design', 'Open numbers'] as const] : []),
    ['play', 'Play a case'] as const,
    ['palette', 'Add steps'] as const,
  ]);

  /** Each new verdict puts its simplest failure on the table, until the user makes other choices. */
  let decisions = $derived<readonly Decision[]>(verdict?.counterexample ?? []);
  const playing = follow(() => reading.value && playbackOf(reading.value.routine, givens, decisions, seed));
  const playback = $derived(playing.value?.moments.length ? playing.value : undefined);
  const isSimplest = $derived(decisions === verdict?.counterexample);

  /** A case opens at its first fault. One that works opens at its start, or at its end if the user chose it. */
  let step = $derived.by(() => {
    const moments = playback?.moments ?? [];
    const fault = moments.findIndex((moment) => moment.fault);
    return fault >= 0 ? fault : decisions.length > 0 || seed > 1 ? Math.max(0, moments.length - 1) : 0;
  });

  function goToLine(line: number): void {
    const index = playback?.moments.findIndex(({ at }) => at.line === line) ?? -1;
    if (index >= 0) step = index;
  }

  function openTab(wanted: Tab): void {
    palette = wanted === 'palette';
    if (!palette) view = wanted;
  }

  function anotherSpectator(): void {
    decisions = [];
    seed++;
  }

  function stack() {
    const { routine } = reading.value!;
    return {
      title: remarksOf(routine, 'title')[0] ?? 'A routine',
      faces: startingPackets(routine, givens)[0]?.faces ?? [],
    };
  }
</script>

<BenchFrame
  title="Routines"
  summary="Write a trick in plain words, and prove it for every spectator."
  {history}
>
  {#snippet actions()}
    <ResultActions
      disabled={!proved}
      sheet={() => call(printRoutine, { ...reading.value!.written, values: workings.values })}
      stack={verdict?.setup === null ? undefined : stack}
    />
  {/snippet}
  <Columns sideWidth="minmax(0, 1.38fr)">
    {#snippet side()}
      <Panel grow>
        <RoutineFiles />
        <RoutineEditor
          bind:this={editor}
          failure={reading.failure}
          playback={reading.failure || playing.failure ? undefined : playback}
          {step}
          online={goToLine}
        />
      </Panel>
    {/snippet}
    <Progress work={proof} doing="Proving…" onretry={workings.retry}>
      {#if proof.value}
        <ProofVerdict verdict={proof.value.verdict} values={proof.value.values} stale={!!reading.failure} />
      {/if}
    </Progress>
    <Tabs label="Task" options={tabs} value={tab} onchange={openTab} />
    {#if tab === 'palette'}
      <Panel grow><StepPalette onpick={(form) => editor?.insert(form)} /></Panel>
    {:else if tab === 'design'}
      <Panel grow><OpenNumbers opens={workings.opens} {workings} /></Panel>
    {:else if playback}
      <CaseTable {playback} bind:step />
      {#if playback.moments.some(({ chosen }) => chosen)}
        <div class="row">
          <h2>{isSimplest ? 'The simplest failure' : 'One spectator'}</h2>
          {#if verdict?.counterexample && !isSimplest}
            <Button look="chip" onclick={() => (decisions = verdict.counterexample!)}>
              Simplest failure
            </Button>
          {/if}
          <Button look="chip" icon={Dices} onclick={anotherSpectator}>Another spectator</Button>
        </div>
        <CaseChoices {playback} onchange={(changed) => (decisions = changed)} />
      {/if}
    {/if}
  </Columns>
</BenchFrame>

<style>
  h2 {
    flex: 1;
  }
</style>
