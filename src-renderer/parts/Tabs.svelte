<script lang="ts" generics="Value extends string">
  import type { Options } from './options';

  interface Props {
    /** For screen readers. */
    label: string;
    options: Options<Value>;
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const ARROW_STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };
  let list: HTMLElement;

  function moveOn(event: KeyboardEvent, from: number): void {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    const to = (from + step + options.length) % options.length;
    onchange(options[to]![0]);
    list.querySelectorAll('button')[to]?.focus();
  }
</script>

<div role="tablist" aria-label={label} bind:this={list}>
  {#each options as [option, text], index (option)}
    <button
      role="tab"
      aria-selected={option === value}
      tabindex={option === value ? 0 : -1}
      onclick={() => onchange(option)}
      onkeydown={(event) => moveOn(event, index)}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 1.3rem;
    border-bottom: 1px solid var(--line);
  }
  button {
    margin-bottom: -1px;
    padding: 0.3rem 0.1rem 0.4rem;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--ink-soft);
    font-weight: 600;
  }
  button:hover {
    color: var(--ink);
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
