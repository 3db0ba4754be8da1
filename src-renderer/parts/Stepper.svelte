<!-- @component Steps through a procedure, forwards and backwards, with play and a scrubber. -->
<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Start from '@lucide/svelte/icons/skip-back';
  import { grouped } from '@shared/text/phrases';
  import Button from './Button.svelte';

  interface Props {
    /** From 0, before anything is done, to `last`. */
    step: number;
    last: number;
    /** What has just happened. */
    caption?: string;
    msPerStep?: number;
  }

  let { step = $bindable(), last, caption, msPerStep = 750 }: Props = $props();
  let playing = $state(false);

  $effect.pre(() => {
    if (step > last) step = last;
  });

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => {
      step = Math.min(last, step + 1);
      playing = step < last;
    }, msPerStep);
    return () => clearInterval(timer);
  });

  function goTo(target: number): void {
    playing = false;
    step = Math.max(0, Math.min(last, target));
  }

  function togglePlay(): void {
    if (!playing && step === last) step = 0;
    playing = !playing;
  }
</script>

<div class="stepper" role="group" aria-label="Step through">
  {#if caption !== undefined}<p aria-live={playing ? 'off' : 'polite'}>{caption}</p>{/if}
  <div class="controls">
    <Button look="quiet" icon={Start} label="Back to the start" onclick={() => goTo(0)} />
    <Button look="quiet" icon={Back} label="Step back" onclick={() => goTo(step - 1)} />
    <Button icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onclick={togglePlay} />
    <Button look="quiet" icon={Forward} label="Step forward" onclick={() => goTo(step + 1)} />
    <input type="range" aria-label="Step" min="0" max={last} bind:value={() => step, goTo} />
    <span class="note">{grouped(step)} / {grouped(last)}</span>
  </div>
</div>

<style>
  .stepper {
    flex: none;
  }
  p {
    min-height: 1.45em;
    margin-bottom: 0.3rem;
  }
  .controls {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }
  input {
    flex: 1;
    min-width: 0;
    margin: 0 0.6rem;
    accent-color: var(--scrubber, var(--accent));
  }
  span {
    min-width: 3.4em;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
</style>
